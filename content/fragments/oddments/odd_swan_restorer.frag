---
id: odd_swan_restorer
title: Do Not Touch
age: 30-45
requires: garlick_prize = licked || garlick_prize = spared
kind: milestone
requires: chance(15) || age = 45
---
*use
    garlick_prize
*enduse

You have come into the county museum to get out of the rain, and the attendant has gone to see about a bucket. You are alone with the Sandlow Cup: Roman, alabaster, so thin that the light comes through it pink. The glass is off for cleaning.

You have been here before. There was a tent, and a salt swan of Audrey Garlick's, and {if garlick_prize = licked}you have never forgotten the click its head made{else}you kept your hands behind your back, and got no thanks{endif}. You are a grown adult with a pension plan. Your mouth has begun to water.

> Lick it
    {if garlick_prize = spared}You have been owed this for thirty years.{else}It is not as if you had a clean record to protect.{endif}

    It tastes of soap. You try the handle. It is soap: the whole thing, beautifully carved. When the attendant comes back you are frothing slightly, and you look at one another.

    "I dropped it in my first week," he says. "I do a new one every spring."
    *effects: HAP+3, WIL-2
    *remember Knew the truth about the Sandlow Cup
> Go and stand by the flints until it passes
    It takes a quarter of an hour. On your way out you pass a woman in a good coat, alone with the Cup, with her hands clenched behind her and her jaw working. You give her a small nod.
    *effects: WIL+2, HAP-1
