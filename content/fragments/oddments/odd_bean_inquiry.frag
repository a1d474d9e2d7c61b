---
id: odd_bean_inquiry
title: The Bean
age: 2-4
requires: odd_lot = 3 && !nan_gone
---
*use
    odd_lot, nan_gone
    character nan
*enduse

The bean is exactly the same size as your nostril. You do not see how that can be a coincidence.

> Put it where it goes
    *effects: HAP+1, VIT-1
    A week later {nan} tips your head back under the light, and says that she has seen some things.

    She shuts the other nostril with her thumb, puts her mouth over yours and blows. It hits the wireless. It has a root.

    She grows it up the side of the wash-house, and in August the whole family has some with a chop.
    *remember Germinated a runner bean
> Resist
    *effects: WIL+1, INT-1
    You put it back in the colander, and go and stand in another part of the room.

    The button is a bit big, but you get it in.
