---
id: josie_wilf
title: Wilf
age: 58-64
weight: 400
requires: children && age - child_born_at >= 26
---
*use
    child_born_at
    child_gone
    children
    egg_baby
    grandchild
    josie_came
    money
    character child
*enduse

*declare
    count josie_wilf_at
*enddeclare

*set: josie_wilf_at = age
*if child_gone
    *goto notice
*endif
{child} has had a boy, by appointment, and has prepared for him as for a fraud trial. She has read everything. It has not been any use. When you arrive on the ninth day she opens the door in a coat and one slipper and says, "He won't _engage_."

Wilf is lying in the middle of the double bed, purple, roaring at the ceiling. There is a chart on the wardrobe of everything that has gone into him and come out.
*set: grandchild

"I've explained the position," she says. "I've offered him everything he could possibly want. He hasn't got a _case_." She slides down the door frame. "Was I like this? Don't answer that. What did you do? I can't find anywhere what you actually _do_."

> Send her to bed, and take him
    *if egg_baby = hatched
        It comes up from a long way down: the lock-keeper, the duck egg in its sock. _Warm as your armpit._ You undo your cardigan and stow him there, and clamp your elbow, and he stops like a tap.
        *effects: HAP+3
    *elseif random(20) + VIT >= 58
        You walk him. It is eight steps from the window to the fridge. Somewhere in the fourth mile, during the second verse of a song about gravy, he gives a shudder and lets go of it, whatever it was.
        *effects: HAP+3, VIT-1
    *else
        He roars for five hours, directly into your better ear. You achieve nothing whatever. But you achieve it in the garage, where she can't hear.
        *effects: VIT-3
    *endif

    She sleeps until two the next afternoon. When she comes down she looks at the pair of you for a while, and then writes something on the chart. You look later. It says _Grandparent_, under _In_.
> Tell her the truth, which is that you never knew either
    "But you always looked so sure."

    You say that was tiredness.

    She goes back through her whole childhood; you can see it going by. "So there was nobody in charge," she says. "At any point." It seems to do her good. She crawls on to the bed and lies down next to him and says, "I don't know, Wilf. I've no idea," and he is so surprised that he breaks off to look at her.

    You go and do the washing-up, of which there is nine days.
    *effects: INT+1, CHA+2, WIL-1

*remember Became grandparent to Wilf

*scene notice
You learn it from a woman in the post office, who assumes you know. A boy, seven pounds something. Wilf. She has seen a photograph, and says he has your ears{if josie_came = by_adoption}, which would be a feat{endif}, and you say yes, poor thing, and buy some stamps that you do not need.
*set: grandchild

You have {child}'s address. It is some years since you were allowed to use it.

> Send something small, with no message
    You are two days choosing, and in the end it is the blue cup she had when she was three, wrapped in a vest.

    *if random(20) + CHA >= 58
        Nothing for five weeks. Then the telephone, at twenty past three in the morning, and a noise behind it like a sawmill.

        "This isn't contact," says Josie. "This is an enquiry. What did you _do_?"

        You get a taxi. It is twenty-six miles, and you are in your slippers.
        *set: money -= 1
        *set: child_gone = false
        *effects: HAP+5, VIT-1
        *remember Was let back in, at twenty past three
    *else
        It does not come back. You go over that a good deal. Everything else has come back, and this has not, and somewhere in Didsbury it is either in a bin or on a shelf.
        *effects: HAP-2
    *endif
> Do as she asked, and open a savings book in his name
    You pay in on the first of every month. The cashier asks after him, and you say that he is walking now, and later that he has started school, keeping pace from a book.
    *set: money -= 1
    *effects: WIL+2, HAP-3
    *remember Opened a savings book for a grandson, sight unseen
