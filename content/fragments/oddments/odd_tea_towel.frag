---
id: odd_tea_towel
title: Where Has It Gone
age: 1-2
requires: !nan_gone
---
*use
    nan_gone
    character nan
*enduse

{nan} has put a tea towel over her head and ceased to exist.

This is the fourth time today. You have taken each one hard.

> Pull off the towel
    There she is! Of all people! You laugh until you are sick.

    "Them that fetch me back," says Nan, "must keep me."
    *effects: HAP+2, VIT-1
> Accept it, and see about her biscuit
    You are halfway through it when a corner of the towel lifts.

    "I shall remember that," she says, "when it's real."
    *effects: INT+1, VIT+1, CHA-1
