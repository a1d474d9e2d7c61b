---
id: footpath_bedroom
title: Between the Wardrobe and the Bed
age: 38-49
requires: obsession = footpath
weight: 70
---
*use
    footpath_since
    obsession
*enduse

*declare
    enum footpath_manner { slippers, boots }
*enddeclare

Number 6, Sandpiper Close has been sliding east since it was built, and this year it has arrived. You have checked three times. Footpath 19 now goes in at the bedroom window of the bungalow, along the foot of the bed, and out through the fitted wardrobe, where there is luckily a hatch for the meter.

You wrote to the occupiers, a Mr and Mrs Pomfret. They replied that they would be remaining in bed on the day in question, all day, and would like to see you try.

They have. They are sitting up side by side with their arms folded, in clean nightwear. He is an inspector of something. She has had her hair done. You have one leg over the sill, and behind you are {if age - footpath_since >= 25}a quarter of a century{else}years{endif} without a miss and ninety yards of lake, much of which you have brought with you.

"That," says Mrs Pomfret, "is a white carpet."

> Take off your boots
    You hang them round your neck and cross in your socks, on the sides of your feet, looking at the ceiling. It is four paces. At the wardrobe you have to move some of her dresses, and you say that the green one is nice.

    "He's never noticed it," says Mrs Pomfret.

    "I have noticed it," says Mr Pomfret. "I didn't care for it."

    You can hear them all the way across the next garden. The following year they are in bed again, on principle, but there is a pair of slippers under the window in roughly your size.
    *set: footpath_manner = slippers
    *effects: CHA+3, WIL-2
    *remember Crossed the Pomfrets' bedroom once a year, in slippers
> Keep them on; give an inch and it's a permissive path
    Four prints, black and perfect, like a dance diagram. You shut the hatch behind you, in accordance with the Country Code.

    He takes you to court and loses, and is ordered to put up a fingerpost by the dressing table. They never have the carpet cleaned. It is evidence. Every year they sit there in silence, and every year you put your feet exactly in the same four marks, which is as near as you can come to an apology.
    *set: footpath_manner = boots
    *effects: WIL+2, CHA-2
    *remember Crossed the Pomfrets' bedroom once a year, in boots
> Withdraw, and come back at three in the morning
    *if random(20) + INT >= 60
        They have dropped off sitting up, with the lamp on. His head is on her shoulder and she has hold of his ear. You go through in your socks, and turn the lamp off in passing, and leave a note to say the right has been exercised.

        Next year the window is on the latch.
        *effects: HAP+2, VIT-1
    *else
        You take the wrong door of the wardrobe and it clicks behind you. Mr Pomfret finds you at seven, when he comes for a shirt. You hand him one. Neither of you can think of anything to do after that but have breakfast.
        *effects: CHA+1, VIT-1, HAP-1
    *endif
    *set: footpath_manner = slippers
