---
id: odd_ethel_lomas
title: Our Ethel
age: 19-29
kind: milestone
requires: pip = planted || pip = swapped
requires: chance(15) || age = 29
---
*use
    pip
*enduse

Ethel Lomas stops you outside the Co-op. She burned forty gooseberry bushes because her father told her to, the week he gave you the twig, and has since found out that she liked them.

"They say a child got a bit," she says. "I've been asking everyone the right age."

> Tell her where it went
    {if pip = planted}You take her behind the chapel. She stands in front of it with her bag. "It isn't much," she says at last, just as he would have, and blows her nose on a bus ticket.{else}"A _torch_," she says. But that night somebody goes over the Crimps' wall with secateurs, in a hat.{endif}
    *effects: CHA+1, HAP+1, WIL-1
> Ask if she still has your ball
    She has sixty. You are allowed to pick.
    *effects: HAP+1, CHA-1
