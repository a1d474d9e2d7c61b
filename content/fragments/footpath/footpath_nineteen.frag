---
id: footpath_nineteen
title: Use It or Lose It
age: 14-19
requires: passion_lot = 3
weight: 100
---
*use
    obsession
    passion_lot
    ran_away
*enduse

*declare
    count footpath_since
*enddeclare

"You. With the legs."

The old woman is stuck on top of a stile behind the gasworks, and appears to have been there some time. She has a rucksack, a map in a sponge bag, and an ankle like a turnip.

Her name is Miss Crake, and this is Footpath 19. Under the Ollerwich Enclosure Act it must be walked from end to end once in every year, or it ceases to exist. She has done it for fifty-one years. She generally leaves it until the last day, to give somebody else a chance. The last day is today, and there is half an hour of light.

You ask where it goes.

"It doesn't _go_ anywhere. It went to a well. It's a mile and a quarter, and you've as much right on it as the King of Spain has in his bath. They can't charge you and they can't ask you why." She gets out the map. It is a dotted line, dead straight. "The line is fixed by Act of Parliament. The town slides about underneath, but that's the town's lookout. Whatever's on it, you go through."

At present that means nettles, a coal yard, and a field with something in it breathing.

> Take the map and go
    The nettles come up to your ears. In the coal yard a man shouts, "Oi, you can't come through here," and you say, in a voice you have never heard before, "I can, actually," and he looks at the map, and _moves a lorry_.

    {if ran_away = turned_back}The last time you set out for anywhere you had a tin of peaches, and turned back. {endif}The thing in the field is a cow. At the far end there is a dent in the ground with a bedstead in it. You stand in the dent, stung all over, as the street lamps come on.

    "Well?" says Miss Crake, when you get back. You say it's not much of a path. "No," she says. "Same time next year."
    *set: obsession = footpath, footpath_since = age
    *effects: WIL+2, VIT+2, CHA-1
    *remember Walked Footpath 19 for the first time
> Offer to carry her along it
    *if random(20) + VIT >= 58
        She weighs about as much as a deckchair and steers by the ears. From up there she points out where a duke tried to put a wall, and what she said to him. You finish by moonlight. She enters it in her notebook as _Walked, mounted_, and puts your name down under Equipment.
        *effects: HAP+2, VIT-1
    *else
        You get as far as the cow, and go down in the one soft place. The last two hundred yards are done on all fours, side by side, which she says is within the meaning of the Act. She leaves you the sponge bag in her will.
        *effects: VIT-1, WIL+2
    *endif
    *set: obsession = footpath, footpath_since = age
    *remember Carried Miss Crake along Footpath 19
> Fetch her a doctor instead
    It is the sensible thing, and takes ages. When you get back with him the stile is empty. Far off across the field, something with a rucksack is hopping.

    The doctor charges your family for the call.
    *effects: INT+1, WIL-2
