---
id: odd_peaches_opened
title: In Heavy Syrup
age: 77-90
requires: ran_away = bus || ran_away = turned_back
weight: 20
group: last_seaside
requires: partner != tadek && partner != bernie && partner != lal
---
*use
    partner
    ran_away
*enduse

They are being very good to you. They have put a rail by the bath and a box on the wall that asks if you are all right. This morning two of them stood in your kitchen and agreed, over your head, that you are not really a cabbage person any more and would be better with a purée.

You wait until the car has gone. You pack a torch and both pyjamas. At the back of the cupboard there is a tin of peaches, and this time, by God, you take the opener.

The 41 is called the Coastliner now, and kneels down for you. It is free. {if ran_away = bus}You look round for a stout woman to be with, but you seem to be all right by yourself.{else}This is further than the last tin got. You hold it up to the window.{endif}

The sea is in. You had not been counting on that. It comes right up to the railings, brown and busy, slapping things. You sit in a shelter and get the tin between your knees, and then you see that it has a ring on the top, that you pull.

You use the opener anyway.

In your pocket the telephone they gave you has begun to play its tune.

> Answer it, and say you are in the garden
    They ask what that noise is. You say it's next door's gulls.

    You drink the syrup, catch the ten past four, and are in your chair when they look in, with sand in your turn-ups. They say you have a better colour, and that it must be the purée.
    *effects: HAP+2, CHA+1
> Put it in the empty tin, and find a bed and breakfast
    You get three days. You have a kipper every morning, win a china horse, and are finally recognised from the local news by a man selling doughnuts, who gives you ten minutes' start.

    There is a meeting about it. You sit through the meeting with the horse on your knee. At the end it is minuted that you are to have cabbage if you want it; and you never liked cabbage, it was cabbage that started all this.
    *effects: WIL+3, HAP+1, VIT-3, CHA-1
    *remember Ran away from home again, with the opener
