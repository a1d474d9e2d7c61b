---
id: odd_dressing_gown
title: Behind the Door
age: 2-4
requires: birth_temper != roarer
---
*use
    birth_temper
*enduse
In the day it is a dressing gown.

It waits until the light goes off. Then it gets its shoulders. It has no head, and it's looking at you, and tonight, because nothing here hangs straight, the door is very slowly swinging it nearer.

> Keep perfectly still
    You breathe in sips. It knows.

    In the morning somebody you love comes in wearing it.
    *effects: WIL+1, HAP-2
> Find out what it wants
    *requires: birth_temper = watcher
    You watch it until the window goes grey. It doesn't want anything. It has been hung up by the neck and left, and it has no hands.

    The next night you put a biscuit in its pocket.
    *effects: INT+2, VIT-1
> Get out of bed and pull it down
    The floor is a mile across. It drops on you with all its arms.

    They find you asleep on top of it, holding it down.
    *effects: WIL+2, VIT-1
