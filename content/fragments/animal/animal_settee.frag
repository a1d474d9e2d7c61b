---
id: animal_settee
title: Itemised
age: 44-58
kind: milestone
requires: pet = dog && age - animal_dog_at >= 8
requires: chance(40) || age - animal_dog_at >= 11
topics: animal_death
---
*use
    pet, animal_dog_at, animal_dog_ran, money
*enduse

OLLERWICH VETERINARY PRACTICE. Patient: Prompt Payment. Closing statement.

To removal of sock (1).\
To removal of sock (2), not a pair.\
To examination after leaf.\
{if animal_dog_ran}To examination after Jacking Day, and of bystanders.{else}To examination for lameness, which changed legs.{endif}\
To removal of our thermometer.\
To X-ray of shoulder.\
To second X-ray, at owner's request, in case the first was some other dog's.\
To tablets, six weeks.\
To home visit, Sunday, 3 a.m., on settee. No charge.\
To half a pound of butter, supplied by vet, taken well. No charge.

> Pay it by return
    It seems the least you can do, given the name. Then you come home from the postbox and sit on the settee, for the first time in years. It has set in her shape. You have to lie on your back with your legs in the air.
    *set: money -= 1
    *effects: HAP-3, WIL+1
> Leave it behind the clock
    As long as it is owing, they send a reminder every month with her name on it. You get nearly two years out of them that way. In the end the receptionist rings up and says that she understands, and that if you will just send the cheque she will keep on posting something.
    *effects: HAP-2, WIL-1, CHA+1

*remember Shared a settee, unequally, with a greyhound
