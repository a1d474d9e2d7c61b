---
id: odd_two_degrees
title: Two Degrees
age: 60-78
weight: 30
requires: dads_level = pocketed || dads_level = learned
---
*use
    dads_level
    child_gone, children, partner
*enduse

The physiotherapist has stood you on a machine that cost as much as a bungalow, and it says that you lean two degrees to the left.

You say that it's the floor.

She says, kindly, that a lot of people feel that. The unit is brand new. It was opened by a duchess.

*if partner = tadek
    "You do lean," says Tadek, who has your coat. "I have always walked on that side. I thought it was affection."
*elseif partner = bernie
    Bernie has had a go on it while nobody was looking, and got two degrees as well, and is asking for best of three.
*elseif partner = lal
    Lal says that you would be all right with a bag of coal on the other side. It is what they did for the boat.
*elseif children && !child_gone
    Josie, who has your coat, asks when the machine was last calibrated and whether she could have that in writing.
*endif

> Get out Dad's level
    *requires: dads_level = pocketed
    *effects: HAP+2, CHA-1
    You stole it off a windowsill before her mother was born, and it has been in one pocket or another ever since. You need some help getting down to the lino, and more getting up.

    Two degrees. She fetches a colleague. It emerges that since Easter they have been curing people of standing up straight, and that there are about ninety of them out there, going round in slow circles.

    "That's a lovely thing," she says. "Was it left to you?"

    "Near enough," you say.
> Shut your eyes and ask your knees
    *requires: dads_level = learned
    *effects: HAP+2, CHA-1
    They are not the knees that Dad trained, in that back kitchen, but they have kept up the subject. You tell her that it is going towards the fire door, that it started about Easter, and that she should move the fish tank.

    She writes _fixed ideas_. In November you see the fish tank on the regional news.
> Do the exercises
    *effects: VIT+2, WIL-2
    You do them every morning for six weeks, and are discharged as perfect. It is true that you now have to hold on to things everywhere else. But it is nice to have somewhere to go.
