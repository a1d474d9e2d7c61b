---
id: landing
title: The Landing
age: 0
kind: milestone
group: arrivals
---
*declare
    count paraffin
    flag has_gull
    flag keeper_gone
    innate count sea_legs = random(6)
    character keeper { name: random, pronouns: he_him, role: the keeper, gone: keeper_gone }
    character cook { name: random, pronouns: they_them }
    place rock { name: Gannet Rock }
*enddeclare
*use
    temper
*enduse

{keeper} and {cook} haul you up {rock} in a _fish_ basket.\
It's marked "FRAGILE \_ 壊れ物".
*set: paraffin = 2, temper = sea_sick, keeper_gone = false

> Wave to {keeper}
    *set: has_gull
    *effects: HAP+random(4)
    *remember Arrived in a _basket_
> Swim for it
    *requires: sea_legs > 6
    *locked You cannot swim yet.
> Sleep
