---
id: odd_nit_nurse
title: Passengers
age: 4-8
requires: odd_lot = 3
---
*use
    odd_lot
*enduse

The nurse goes through your hair with two lolly sticks and says, "Well, _you've_ got company."

Nobody has ever picked you before. You ask how many. You ask if they know it is you.

That night, over a newspaper, with the steel comb, there is a massacre. You manage to get one into a matchbox, with a hair for it to sit on, and it lives until Sunday, and is called Pamela.
*effects: HAP+1, CHA-1
