---
id: odd_left_luggage
title: Last Bus
age: 19-27
kind: milestone
requires: ran_away = bus || ran_away = turned_back
requires: chance(15) || age = 27
---
*use
    ran_away
*enduse

After the worst week you have had so far, you find yourself at the 41 stop with a bag. You don't remember deciding. {if ran_away = bus}You know what is at the other end: a mile of mud and a shut kiosk. It was marvellous.{else}You never did see the other end. You went home for the tin opener.{endif}

You look in the bag. You have packed one pyjama.

> Get on
    You sit on the sea wall until you're cold enough to want something, and it turns out to be your own bed. {if ran_away = bus}Nobody comes in a van this time.{else}So this is the other end.{endif} You have to look up the buses yourself.
    *effects: WIL+1, VIT-1
> Wave it past
    "Are you with someone?" calls the conductor, who has gone grey. You say not at the moment.
    *effects: HAP+1, WIL-1
