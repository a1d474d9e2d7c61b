---
id: odd_three_cups
title: The Other Hand
age: 18-28
kind: milestone
requires: coin_trick = learned || coin_trick = exposed
requires: chance(15) || age = 28
---
*use
    coin_trick
*enduse

A man on the market is moving three cups about on a suitcase, and a girl with a pram is about to put her rent on the middle one.

{if coin_trick = learned}He is looking at that cup so sadly. Uncle Marvo told you about that, on the stairs.{else}You have been looking at people's other hands ever since Uncle Marvo, and at last there is something in one.{endif}

> "It's in his other hand."
    It is. You wait to be thanked. The girl with the pram, who is his wife, runs it over your foot.
    *effects: WIL+1, VIT-1
> Catch his eye, and say nothing
    He lets you win once, as one professional to another. The note turns out to be an advertisement for trusses.
    *effects: CHA+1, WIL-1
