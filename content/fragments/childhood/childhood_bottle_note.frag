---
id: childhood_bottle_note
title: Brown Sauce
age: 7-11
weight: 30
---
*use
    bottle_note
*enduse

*declare
    place lift { name: the boat lift }
*enddeclare

It has taken nine days to finish the brown sauce, and you have had to have it on some surprising things. Now the bottle is rinsed, and you are on the top gantry of {lift} with a pencil and the inside of a tea packet. Fifty feet down is the river, which goes to the sea, which goes to everybody.

There is room for about two dozen words. The wind keeps trying to read them.

> Put your name and address
    You give it in full, down to _England, The World_. In the space left over you put _Please say what it is like there._

    The bottle goes in like a dropped spanner, comes up, and sets off. You run home so as not to miss the reply.
    *set: bottle_note = address
    *effects: WIL+2, HAP-2
    *remember Posted {you.their} address to the sea in a sauce bottle
> Explain that you are royalty, held captive
    _I am the rightful {you.King|Queen|Ruler} of Portugal. I am kept in a dunjon at Ollerwich by people who say they are my family. Bring a horse._

    You watch it round the bend. At tea you are gracious to them all, knowing what is coming, and are asked if you have a temperature.
    *set: bottle_note = lie
    *effects: CHA+2, WIL-2
    *remember Claimed the throne of Portugal, by bottle
