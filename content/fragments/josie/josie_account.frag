---
id: josie_account
title: Without Prejudice
age: 52-59
weight: 140
requires: children && !child_gone && !grandchild && played:josie_notice && age - child_born_at >= 23
---
*use
    grandchild
    child_born_at
    child_gone
    children
    drinking
    josie_alibi
    josie_came
    lal_gone
    partner
    character child
*enduse

{child} has asked you to lunch in Manchester, where she is {if josie_alibi = refused}a clerk in a law centre, doing most of the work of the people who were allowed to qualify{else}the youngest solicitor in a firm with a fountain{endif}. She has been seeing somebody on Mondays, to talk, and has been advised to raise a few things. She has them in a ring binder.

Some of it is fair. There was the sports day. There was what you said about her fringe. {if josie_came = for_a_weekend}There is the fact that you have always told the story of her coming in a drawer as if it were funny.{elseif josie_came = by_adoption}There is the word _watchful_, which you once repeated at a party.{else}There is the nineteen hours, which you have mentioned on every one of her birthdays.{endif} {if drinking = heavy || played:drink_scout_hut}There is a whole divider for your drinking.{endif} {if partner = lal || lal_gone}There is having had one parent who went off every year with the frogspawn, and another who called that normal.{endif}

Then she turns to the last tab, and moves the water jug.

*if josie_alibi = given
    "You lied for me," she says. "I was sixteen, I'd nearly killed an old woman, and you went in there and did _the sky_. I've been waiting to be caught ever since. I can't enjoy anything. Why didn't you stop me?"
*elseif josie_alibi = refused
    "I asked you for one thing," she says. "I know what I did. I've never said I didn't. But I was sixteen, and I looked at you, and you were thinking about what was _right_."
*else
    "That day with the police and the teapot," she says. "I need to know what you'd have done. If I hadn't picked up the tray. I've built quite a lot on it, and I've never known what it is."
*endif

The waiter comes towards you, sees the binder, and curves away.

> Say that you were frightened, and guessing, and are sorry
    She waits for the rest. She has a page ready for the rest, with your likely arguments on it. When there isn't any she turns over, and back, and then her chin goes{if played:josie_blue_cup}, just as it did over the blue cup{endif}.

    "I'd allowed two hours," she says.

    You spend them on pudding. On the train home you think of several excellent things you could have said in your own defence, and you say them, one by one, to the window.
    *effects: HAP+2, WIL-3
    *remember Apologised to Josie, without a defence
> Answer it, tab by tab
    *if random(20) + INT >= 63
        You have dates. You were at the sports day, behind the tent, being sick, with the thing you had caught from her. You concede the fringe. On the last tab you tell her exactly what went through your head, in order, including the part where you wondered whether to use the good cups.

        She takes notes. She comes back at you twice, hard. At four o'clock she sits back, pink, like someone after a swim, and says that nobody at work is any good at this.
        *effects: INT+1, HAP+2
    *else
        You are doing rather well until you hear yourself say, "After all I've done," and see her tick something.

        She pays. The letter comes on Friday, and says that she needs a period without contact, and will let you know. You keep it by the telephone. It has no end date, and she has never in her life left one out by accident.
        *set: child_gone
        *effects: HAP-5, INT-1
        *remember Lost Josie over lunch
    *endif
> Say that you came for lunch, and will not be tried
    You say it kindly. You say that you did what you did, and she is alive and employed, and that you are going to have the fish.

    "Right," says Josie, and closes the rings, one at a time. "No, that's clear. Thank you."

    At Christmas your card comes back inside a larger envelope. You go on buying things that she would like, and there gets to be a shelf.
    *set: child_gone
    *effects: WIL+2, HAP-5
    *remember Would not be tried by Josie, and lost her
