---
id: illness_offer
title: A Perfect Match
age: 52-53
kind: milestone
requires: ill && !doctor_gone
topics: illness
---
*use
    deep_end
    doctor_gone
    ill
    illness_told
    character doctor
    child_gone, children, partner
*enduse

*declare
    flag illness_donor
*enddeclare

"There's a living donor," says {doctor}. "Six points out of six. I've seen twins do worse. He's outside, and I want you to remember that I didn't choose him."

*if partner = tadek
    Tadek was tested first, and was turned down for everything but his attitude.
*elseif partner = bernie
    Bernie was tested first, and got two, and has asked for a re-mark.
*elseif partner = lal
    Lal was tested first, and was on time for it, and got one.
*elseif children && !child_gone
    Josie had offered, and when you would not hear of it she looked up whether she could make you.
*endif

It is Lionel Thrupp.

Lionel is treasurer of things, and has a caravan called _Dunauditin_. He says "Is it that time already?" when you are late and "Wet the bed?" when you are early. He once returned a birthday card of yours with the postage queried. You have crossed roads, and on one occasion a stream, to avoid him, and it now appears that at the level of the cell you are practically the same person.

{if illness_told = nobody}"Spotted it years ago," he says. "Ankles. Didn't like to say, so I only told the Rotary."{elseif illness_told = everyone}"Got myself tested the week you told the butcher," he says. "They kept turning me down at the interview."{else}"Your lot were asking round," he says. "Very emotional. I said, let's have a look at the figures."{endif} He sits on the end of the bed, on your foot. "Now, I don't want thanks. I said to Phyllis, I shan't want it mentioned. She's doing a piece for the paper to that effect."

He has never smoked. He has drunk two litres of water a day since he was twenty, and has it written down. He is sweating a little, and you notice that he is keeping his eyes well away from the needle in your arm.

> Accept, and thank him
    You get it out on the second go. He says, "No problemo."

    {if deep_end = jumped}Going under is like the top board at the Baths: you did it once by not waiting to be ready, and you do that again. {elseif deep_end = climbed_down}On the trolley you think of the top board at the Baths, and how you climbed back down past the whole queue. You ask the porter if there's a ladder. He says you're already asleep. {endif}You wake with a scar like a zip and a bag filling steadily at the side of the bed. People come from other wards to look at it. You feel as if somebody has cleaned the windows.

    From behind the curtain, a weak voice asks how many millilitres that is.
    *set: illness_donor, ill = false
    *effects: VIT+5, HAP+2, WIL-2
    *remember Was given a kidney by Lionel Thrupp
> Ask him why
    He starts on something about the tax position, and stops.

    "People don't take to me," he says. "I've looked into it and there's nothing to be done. But it's a very good kidney." He straightens your chart. "I thought it might get asked to things."

    You sign the form. He points out that you've put the wrong date. It is in by Easter and working before they have finished sewing.
    *set: illness_donor, ill = false
    *effects: VIT+5, HAP+1, INT-1
    *remember Was given a kidney by Lionel Thrupp
> Say you would rather stay on the machine
    You say you couldn't let him take the risk. Dr Sandhu says nothing, and draws a small, accurate picture of a mule.

    "Understood," says Lionel. "No offence taken. I shall regard it as yours, and keep it for you." He pats his left side. "We'll be here."

    They put a machine in your spare room. You call it nothing, and it never says a word.
    *effects: VIT-4, WIL+3
    *remember Turned down a kidney on personal grounds
