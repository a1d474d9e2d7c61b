---
id: childhood_ran_away
title: Provisions
age: 6-10
weight: 30
---
*use
    ran_away
    father_gone
    character father
*enduse

After what was said about the cabbage, you have no choice. You pack a torch, one pyjama and a tin of peaches, and leave home for ever at ten past four.

The 41 goes to the sea. It says so on the front. You have had a long time at the stop to look at the tin, top and bottom, and it has begun to dawn on you that there is no way in.

The bus comes. "Are you with someone?" says the conductor. There is a stout woman getting on just ahead, with so many bags that she could easily have a child as well.

> Be with the stout woman
    *set: ran_away = bus
    It takes an hour and a half. When you get there the sea is out. There is a mile of brown ripples with a line at the end, and a wind, and a shut kiosk in the shape of an ice cream. Nobody in the world knows where you are. You feel about nine feet tall, and then you feel hungry.

    You hit the peaches on the railings until an inspector comes.

    {if !father_gone}{father} fetches you in a borrowed van. He says nothing as far as the bypass. "They go round by Frodley, the buses," he says then. "It's not the way I'd have gone." He has brought your other pyjama.{endif}
    *effects: WIL+3, HAP+1
    *remember Ran away to sea on the 41 bus
> Go home for the tin opener
    *set: ran_away = turned_back
    You only mean to nip in. But the opener is in the drawer that sticks, and while you are working at it somebody puts a plate down, and it seems sensible to start a new life on a full stomach.

    Nobody has noticed. You were gone for fifty minutes and they have gone on exactly as if you were upstairs. You look round the table at them, chewing away, with no idea how close they came.

    The peaches go under your bed, for next time.
    *effects: WIL-2, HAP-1, VIT+1
