---
id: odd_shoplifting_at_eighty
title: Capers
age: 78-92
requires: odd_lot = 2
---
*use
    odd_lot, crook, convicted
*enduse

You get home and find a jar of capers in your coat. You did not pay for it. You went out through the barrier, and it screamed, and the guard apologised to you and searched a student.

It comes to you that you have been invisible for some years and have been wasting it. {if convicted}And to think that you once did time.{elseif crook}You have not stolen anything since the Reading Room, and that took a dozen people.{endif}

> See how far it goes
    On Tuesday, a pineapple. On Thursday, a duvet. The following week you walk out with a garden parasol, open, and the manager runs after you across the car park to say that you have dropped a glove.

    You put it all back on Mondays, which is much harder, and is what they finally get you for.
    *effects: HAP+4, WIL-2, VIT-1
    *remember Was cautioned for returning a duvet
> Take the capers back and demand to be dealt with
    The girl says not to worry, my lovely, it's easily done. You say that it was a cold-blooded crime and you want the police. She asks if there's somebody she can ring for you.

    You have to knock over a display before anyone will write down your name.
    *effects: WIL+2, CHA-1, HAP+1
