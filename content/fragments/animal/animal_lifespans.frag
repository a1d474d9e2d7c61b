---
id: animal_lifespans
title: Animals Grow Old
age: 28+
kind: milestone
repeat: 1
requires: pet = jackdaw || pet = dog && age - animal_dog_at >= 12
---
*use
    pet, jackdaw_gone, animal_dog_at
*enduse
# Runs unseen, for players who avoid the topic of an animal's death.
*if pet = jackdaw
    *set: jackdaw_gone
*endif
*set: pet = none
