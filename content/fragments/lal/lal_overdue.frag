---
id: lal_overdue
title: Overdue
age: 60-72
weight: 70
topics: bereavement
requires: (partner = lal || lal_friend) && !lal_gone && (lal_hector = ally || lal_hector = enemy)
---
*use
    lal_friend
    lal_gone
    lal_hector
    married
    partner
    widowed
    character hector
    character lal
*enduse

{lal} has set off north alone this autumn, with a bad chest, leaving a note in the butter to say not to fuss. They are due on the first of October, so you do not start listening for the engine until the twentieth. On the ninth of November the telephone goes, and it is {hector}, from the summer end, and he says, "I was hoping you'd be too cross to answer."

The boat is at Tixover, tied up properly for once, with the stove laid. A man walking a dog thought Lal was looking at a wagtail. It is thirty and a half locks from each of you; Hector has checked.

*set: lal_gone
*if partner = lal
    *if married
        *set: married = false
    *endif
    *set: partner = none, widowed
    *effects: HAP-5, VIT-1
*else
    *effects: HAP-3
*endif

The crematorium gives you one jar. The two of you sit with it in the cabin, knees touching, there being no other way to sit. There is no will. You have been through the bread bin, and Hector has sliced a whole cabbage.

"{if widowed}I suppose you have the better claim{else}I don't know that either of us has a claim{endif}," he says. "I have brought my scales. I don't say we should. I only say that they're accurate."

> Let him weigh out half
    He does it on the cabin table, in his white coat, levelling with a knife. There is an odd gram. {if lal_hector = ally}You each insist that the other have it, until a draught from the hatch settles the matter.{else}You argue over it for twenty minutes, and it is the first time either of you has felt like yourself.{endif}

    Your half goes on the mantelpiece. Every March, when the blackthorn is out, you find that you have moved it to the windowsill.
    *effects: WIL+1
    *remember Went halves on Lal
> Propose the usual arrangement
    Hector gets out his diary.

    The jar goes south on the first of April, by train, on your knee, and he brings it back at Michaelmas. In the third year it is left on the rack at Stafford and goes to Penzance, and turns up seven weeks late with sand on it, and neither of you can speak for a bit.
    *effects: HAP+2, VIT-1
    *remember Had Lal's ashes for the winters
> Put the jar by the tiller, and untie the boat
    It is an offence under the by-laws. _Presently_ goes off very slowly, sideways, with the wind behind her, and you both stand bareheaded until she sticks in the reeds eighty yards down.

    You wait. Hector looks at his watch. After a quarter of an hour, when you have given up and turned to go, she comes free.
    *effects: HAP+1, WIL-1
    *remember Cast Lal off at Tixover
