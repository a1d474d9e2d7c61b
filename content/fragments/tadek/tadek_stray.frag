---
id: tadek_stray
title: It Followed Him Home
age: 30-39
weight: 60
requires: (partner = tadek || tadek_friend) && !tadek_gone
---
*use
    money
    partner
    tadek_friend
    tadek_gone
    character tadek
    place pub
*enduse

*declare
    flag tadek_piano
*enddeclare

There is a piano in the street outside your house, with a blanket over it, and {tadek} is standing some way off looking at a drainpipe.

"It is nothing to do with me," he says. "It was going to be smashed at a fête. For charity. Men were going to pass it through a tyre."

You lift the blanket. It is a black German upright with candle brackets, about the size of a hearse. Somebody has kept ferrets in the bottom. He reaches past you, without looking at it, and presses one key, and the note walks off down the street in no hurry and is still going when it gets to the corner.

"{if partner = tadek}We have{else}I am up four flights, and you have{endif} no room," he says. "It would be the sofa or this. And you don't play, and I only know the one piece, for testing. It would be very stupid."

It begins to spit with rain. He takes off his coat and puts it on top of the blanket.

> Get the other end of the sofa
    *if random(20) + VIT >= 60
        It goes in on the third attempt, on its side, with a quarter of an inch to spare and your thumb not in it.
        *effects: HAP+2
    *else
        It goes in as far as the turn of the hall, and so does something in your lower back. For two nights you both enter the house by climbing over it. Then the door frame gives up.
        *effects: VIT-3
    *endif

    For some years you watch television from two dining chairs. He tunes it on the Tuesday, at half past two, and afterwards gets out an old soft card with your address on it, and ticks it.
    *set: tadek_piano
    *remember Gave up a sofa for a piano
> Help him push it to the pub
    *set: money += 1
    They give more for it at {pub} than either of you expected, and stand pints on it. Tadek insists on your having half, for the pushing. He says that it is the right decision and he would have thought less of you otherwise.

    He never drinks there again, because of what they play. But he goes in on Monday mornings, with the cleaner, and you once see him through the window, wiping its keys with milk.
    *effects: WIL+2, HAP-2
