---
id: footpath_aisle
title: Unexpected Item
age: 50-59
requires: obsession = footpath
weight: 60
---
*use
    footpath_manner
    money
    obsession
*enduse

The new supermarket has been built squarely across Footpath 19 by people who thought it was a fold in the plan. You enter by the loading bay. The line then runs through Cereals, over the delicatessen counter, and lengthways through ten yards of frozen peas.

You have done it three years running, with a stepladder. Now head office has sent a woman called Fenella, who has a diversion order, and has taken you to the café and bought you a scone.

The diversion goes round the car park. It is eighty yards longer, with lighting. There would be a bench, and a board with a picture of a vole. There would also be, she says, turning over a page as if she had only just noticed it, a sum.

"Can I ask, just for me? Nobody else uses it. It doesn't go anywhere. What's it _for_?"

> Try to tell her
    *if random(20) + CHA >= 60
        You say that everywhere else you go, you are there as something: a customer, a patient, a person who has come about the thing. And once a year there's a strip four feet wide where you are just the public.

        She looks at her lanyard for a while. That December she is waiting in the loading bay, in the wrong shoes. She has had the freezers fitted with a stile.
        *effects: HAP+2, CHA+1
    *else
        You say, "It's for walking on." You say it again, louder, and some scone comes out. It goes to a public inquiry, which lasts three weeks and which you win, on a comma. It costs you your savings, and you are barred from every part of the shop that is more than two feet from the line. You live largely on peas.
        *set: money -= 2
        *effects: WIL+2, HAP-3
    *endif
    *remember Kept a right of way open through the frozen peas
> Take the sum
    *set: money += 2
    It is a very good bench. You have your teeth done.

    In December you set off along the diversion, and get as far as the vole. Then you go back to the loading bay, wait until the lad is on his break, and do the peas. You have no right there at all now. Your heart is going like a rabbit's. You had no idea that this was what other people got out of trespass.
    *effects: HAP+2, WIL-3
> Sit down on the path and stay there
    You choose a spot in Cereals. Sitting is a reasonable incident of passage, so long as you intend to go on eventually, and you keep saying that you do. {if footpath_manner = slippers}Mrs Pomfret brings you a cushion.{elseif footpath_manner = boots}Mr Pomfret comes to gloat, stays to advise, and is removed by security for calling them jackals.{endif}

    They give in on the sixth day. By then you have been stocktaken, and customers are asking you where things are.
    *effects: VIT-2, WIL+2, CHA+1
    *remember Occupied the cereal aisle for six days
