---
id: animal_lifespans
title: Animals Grow Old
age: 21+
kind: milestone
repeat: 1
weight: 10000
requires: pet = jackdaw && (played:animal_alderman_goes || age >= 28) || pet = dog && (played:animal_settee || age - animal_dog_at >= 12)
---
*use
    pet, jackdaw_gone, animal_dog_at
*enduse
# Runs unseen after an animal's death, or in its place for a player who avoids that topic.
*if pet = jackdaw
    *set: jackdaw_gone
*endif
*set: pet = none
