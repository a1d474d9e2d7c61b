---
id: errands
title: Errands
age: 2-6
kind: milestone
repeat: 1
---
# Each year's `*next` is refused for a different reason.
*if age = 2
    *next landing
*elseif age = 3
    *next lantern
*elseif age = 4
    *next second_landing
*elseif age = 5
    *next wreck
*endif
*next inspection
