---
id: pickle_succession
title: Best Before
age: 59-66
weight: 120
requires: job = pickler && !retired
---
*use
    job, retired, pickle_friday, pickle_learned, children, child_gone, money
*enduse
*declare
    enum pickle_fate { sold, staff, folded }
*enddeclare

You can't taste it any more. You have known since the spring, when you passed a vat that turned out to be the floor cleaner. A working life of vinegar has left your tongue like the sole of a slipper, and you have been getting by on watching the apprentice's face.
*set: retired

So it is time.{if children && !child_gone} Josie has been sounded out, and has replied in writing.{endif} There are two letters on the desk. One is on thick paper, from a Swiss company that owns most things in jars, and names a figure that you keep taking out and looking at. The other is on the back of a label, from the staff, and offers what they have got, which is the Christmas club.

{if pickle_friday = told_them}They have been reading the books for years, and their letter points out two errors in the Swiss one.{elseif pickle_friday = pledged_all}They still don't know what you put up to pay them, that bad winter, or that you have never got it back.{elseif pickle_friday = kept_it}The Swiss would want to go through the old bank statements. You have thought about that.{endif}

> Sell to the Swiss
    *set: pickle_fate = sold, money += 2
    They give a solemn undertaking to keep the factory open, and they keep it open for the whole of the undertaking. After that it's made in Poland, rather well.

    You give everyone a year's pay out of your own share, and are still richer than you can think what to do about. Your signature is on every jar, saying _I personally guarantee it_. You have to be careful how you sign cheques.
    *effects: HAP-2, VIT+2, CHA-2
    *remember Sold the pickle works to the Swiss
> Take the Christmas club
    *set: pickle_fate = staff, money -= 1
    It comes in a sweet jar, and you give them back the jar. {if pickle_learned = vinegar}Then you take the apprentice into the yard and explain about the water butt and the bicycle. She says they all know; they've been oiling it.{else}The first meeting of the co-operative lasts until dawn and settles the colour of the mugs.{endif}

    You drop in most days, to help, until there's a vote about it. It goes thirty-eight to two. You spend some happy evenings wondering who the two were.
    *effects: HAP+3, CHA+2, WIL-2
    *remember Gave the pickle works to the people who worked there
> Make one last batch, and shut the doors
    *set: pickle_fate = folded, money += 1
    Nobody else would do it right, and you'd have to see it in shops. You sell the site, find every one of them a place, and do the final vat yourself, by ear.

    You keep back twenty dozen jars. At one a month it's a fair estimate, with a few over for the funeral.
    *effects: WIL+2, HAP-1, CHA-1
    *remember Shut the pickle works sooner than see it changed
