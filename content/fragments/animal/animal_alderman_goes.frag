---
id: animal_alderman_goes
title: Alderman Stands Down
age: 21-27
kind: milestone
requires: pet = jackdaw && !jackdaw_gone
requires: chance(30) || age = 27
topics: animal_death
---
*use
    pet, jackdaw_gone, animal_ring, father_gone
    character jackdaw
    character father
*enduse

For some springs now {jackdaw} has been keeping a wife in the Town Hall clock. He has never brought her home. He goes off after breakfast with a beakful of your hairbrush and comes back at dusk, like any man with a position.

This year he walks. You see him from the bus, going along the pavement in Pump Street, stopping at the kerb. And in November he gets as far as the fender, and stands on it with his feathers out and his eyes half shut, and lets a teaspoon lie there in full view.

The vet has not had a jackdaw before. She looks in a book, and says that he is about a hundred.

> Keep him inside your jumper
    You take three days off, and say that it is a relative. He weighs about as much as a letter. You get out the paintbrush, and he takes a little egg from it, to oblige you.

    On the third night he puts his head out at your collar, looks round the room, and says, very low, "That wants..." and you wait.
    *effects: HAP-3, CHA+1, VIT-1
    *remember Sat up three nights with a jackdaw
> Carry him up the Town Hall tower
    You tell the caretaker that you have come about the clock. It is a hundred and twelve steps and a ladder. Behind the dial there is a heap of sticks as big as a double bed, and thirty pairs of pale eyes.

    {if animal_ring = told}You owe him two years, and this is what you can do about it. {endif}He steps off your wrist and goes in among them, slowly, nodding to left and right. Something glints, far back, out of reach. He does not look round, but he never did.
    *effects: HAP-2, VIT+1, WIL+1
    *remember Carried Alderman up to the Town Hall clock

*if !father_gone
    When you tell {father}, he says that it was only a bird. He goes out to the shed. For some weeks afterwards you notice him stop in front of a loose gutter or a dripping tap, and open his mouth, and wait for somebody else to say it.
*else
    It was the last place where you could hear Dad's voice. You had been careful never to think of it like that.
*endif
