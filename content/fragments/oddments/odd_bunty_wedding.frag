---
id: odd_bunty_wedding
title: Miss Sproston Requests
age: 22-32
kind: milestone
requires: dance_lesson = learned || dance_lesson = hid
requires: chance(15) || age = 32
---
*use
    dance_lesson
*enduse

Bunty Sproston is getting married in the room over the Co-op, to a man from Norfolk who has never stood on a slope. The first dance has just ended against the radiator.

She comes across the floor to you, holding up her hem. {if dance_lesson = learned}"You had me at Madame Lupin's," she says. "Show his mother it can be done."{else}"You were my height at Madame Lupin's," she says, "and you went in that cupboard. I had to dance with a chair. You owe me one."{endif}

> Take her hand
    There is a small white scar where the wart was. {if dance_lesson = learned}Two down, one across, and you happen to find yourselves higher.{else}You know the tune perfectly, and supply the thud.{endif}
    *effects: CHA+2, VIT-1
> Try the cupboard
    The groom is in it, reading about volcanoes.
    *effects: HAP+1, CHA-1
