---
id: odd_harvest_tin
title: All Is Safely Gathered In
age: 13-18
requires: odd_lot = 2
weight: 10
---
*use
    odd_lot
*enduse

After the harvest festival, young people are sent round with boxes for the elderly. Yours is Mrs Threadgold, who goes through it on the step like a customs officer.

"There he is," she says.

It is a tin with no label, slightly domed. She has had it four times. She gives it to the Scouts' tombola, the winner gives it to the harvest festival, and it comes back. Her sister had it before her. There are initials scratched on the bottom, a good many of them, and some of those people are on the war memorial.

She holds it to her ear and tilts it. Something slides, and then, a moment later, something else.

> Offer to open it
    She thinks for a long time and then gets the opener, and two spoons, and shuts the cat out.

    It is pears. They are perfectly all right. You eat them at the kitchen table in silence, and she says, "Well, that's that," and you both feel as if you had shot a swan.
    *effects: INT+1, HAP-2
> Ask if you can put your initials on
    "You've not _had_ him," she says. "You've only carried him." But she lends you the darning needle, and lets you do them small.

    You will see it seven more times in your life, at the backs of stalls. You never let on, and nor does it.
    *effects: HAP+2, INT-1
