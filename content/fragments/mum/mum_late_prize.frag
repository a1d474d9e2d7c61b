---
id: mum_late_prize
title: Congratulations
age: 56-69
weight: 50
requires: mother_gone && (born = jackers || born = boat || born = pub)
---
*use
    born, mother_gone
    child_gone, children, partner
*enduse

"Mrs Maureen {you.family}?" says the driver.

You say that she is dead.

"It doesn't say that here." He shows you. It was a draw to mark the centenary of a firm of seed merchants, and the entries have been lying in a vault since the fiftieth. He lets down the tailboard. "Where d'you want it?"

It is her own weight in onion sets. She had to state the weight on the coupon, and the docket is in her handwriting, young and round, with a circle over the i. She has knocked off a stone.

They stand in the hall in four nets. When you pass them on the way to bed you notice that they come up to about the right place, and lean a little, as she did, towards the letter box.

*if partner = tadek
    Tadek says good night to them. "It is the first time she has let me finish a sentence," he says.
*elseif partner = bernie
    Bernie gets on the bathroom scales with one net at a time. "She told me nine and a half," she says. "To my _face_."
*elseif partner = lal
    Lal puts a cardigan round the top one, and says that it was only for the frost.
*elseif children && !child_gone
    Josie says that technically they are part of the estate, and then has to go and stand in the yard.
*endif

> Plant the lot
    *effects: VIT-2, HAP+3
    You do your own ground, and the verge, and a roundabout by night. It takes until April, and your back is never the same. In August the whole east side of town smells faintly of hotpot, and you go about with a string of her over each shoulder, pressing her on people.
    *remember Planted Mum's weight in onions
> Write and claim the other stone
    *effects: WIL+1, CHA-1, HAP+1
    You enclose a photograph. The firm replies that in a hundred years nobody has ever appealed upwards, and sends a fifth net, with its compliments.

    You put it on top of the others. That's her.
    *remember Claimed an extra stone of onions on Mum's behalf
> Fill in the coupon that came with them
    *effects: INT+1, HAP-1, WIL-1
    It is only for a wheelbarrow. It is only twelve words. At two in the morning you are walking up and down the kitchen, counting on your fingers, and wondering whether _well-rotted_ is one or two.
    *remember Took up competitions where Mum left off
