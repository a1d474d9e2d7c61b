---
id: odd_burned_wrist
title: Cashier Number Three
age: 23-36
kind: milestone
requires: wrong_change = returned || wrong_change = spent
requires: chance(15) || age = 36
---
*use
    wrong_change
*enduse

The woman at the building society counts your money three times. She has an old burn on her wrist, and you last saw it over a chip-shop counter, giving you change for a five-pound note that you had never had.

"Sorry," she says. "I always do it three times. {if wrong_change = returned}I was shown up once, in a chip shop, by some horrible honest child.{else}I lost my first job over a fiver. I never did find where it went.{endif}"

> Tell her who you are
    She looks at you through the glass for some time. {if wrong_change = returned}"I hope you enjoyed the egg," she says.{else}Then she takes a five-pound note off your pile, and puts it up her sleeve, and stamps your book.{endif}
    *effects: WIL+2, HAP-1
> Say that it's best to be sure
    From then on you let people go ahead of you in the queue, until another window comes free.
    *effects: WIL-1, INT+1
