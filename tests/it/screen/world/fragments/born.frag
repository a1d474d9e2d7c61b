---
id: born
title: The Ferry
kind: milestone
age: 0
---
*use
    has_goat, steady
*enduse
*declare
    local character aunt { name: Aunt Vi, role: your aunt }
*enddeclare
*set: steady
You are born halfway across, so that neither bank will have you. {aunt} writes down the time and the name of the goat.

> Bawl
    *effects: VIT+4, CHA-2
    The goat goes over the side.
> Take hold of the goat
    *set: has_goat
    *if random(20) + WIL >= 60
        It comes quietly.
    *else
        It comes, but not quietly.
    *endif
    *effects: HAP+6
    *remember Came ashore with a goat
> Pay the fare
    *requires: VIT >= 95
    *locked You have no pockets.
    You pay.
> Stand up
    *if random(20) + steady >= 10
        You stay up.
    *endif
