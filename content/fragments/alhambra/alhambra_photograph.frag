---
id: alhambra_photograph
title: Count Them
age: 12-18
requires: passion_lot = 1
weight: 100
---
*use
    heard_band
    obsession
    passion_lot
    place ballroom
*enduse

*declare
    count alhambra_clues
*enddeclare

The photograph has hung on the library stairs all your life, and you are only looking at it now because somebody you don't want to meet is in Periodicals.

It is the night {ballroom} went down. The building took fifty minutes, and everyone got out; the town is proud of that. Here is the band, on the bank, in their white double-breasted jackets, wet to the chest. The caption says RONNIE VALE AND HIS SALINE SEVEN, SAFE. It adds that Mr Vale counted himself as one of the seven, and was known for it.

You count them because there is nothing else to do on a staircase.

Then you count them from the other end.

The eighth is at the edge, half turned away, holding a cymbal over his head against the rain. Same jacket. You get the evening paper for that week out of the basement: seven names. The Musicians' Union paid out on seven pairs of trousers.{if heard_band = told || heard_band = kept_secret} And you have heard this band, with your ear on a plank. You had not thought to count it.{endif}

"There's eight," you tell the librarian.

"I expect one of them moved," she says.

> Buy a packet of index cards
    On the first you write WHO? and on the second, after some thought, CYMBAL. That leaves ninety-eight. You have never felt so rich.

    You bring it up at tea every night for a month, until it is made a rule that you can't.
    *set: obsession = alhambra
    *effects: INT+3, CHA-2
    *remember Noticed that there were eight men in a band of seven
> Get the picture off the wall and under a decent light
    It goes up your jumper, frame and all. At home, with a stamp magnifier, you find that the eighth man's cuffs come down over his knuckles, and that seven of the jackets are buttoned left over right.

    You write this down without knowing what it means. You take the picture back on Monday and are banned for a year, by a woman who had not noticed it was gone.
    *set: obsession = alhambra, alhambra_clues += 1
    *effects: INT+2, HAP-1, WIL-1
    *remember Noticed that there were eight men in a band of seven
> Agree that one of them moved
    It is a perfectly good explanation. Periodicals is clear now, and there are people your own age outside, sitting on a wall.

    You go and sit on it too. You have a nice afternoon. It is only on the edge of sleep that you think: moved, and _changed instruments_?
    *effects: CHA+2, INT-2
