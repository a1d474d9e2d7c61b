---
id: childhood_dads_level
title: The Bubble
age: 6-10
weight: 30
requires: !father_gone
---
*use
    father_gone, dads_level
    character father
*enduse

"Which way's this room going?" says {father}.

You had not thought it was going anywhere. It is a neighbour's back kitchen, and you have been brought along to hold things.

He takes out his pocket level. It is brass, as long as a finger, worn pale at the corners, and in its window lives a green bubble that nobody is allowed to touch. He does not put it down yet.

"Ask the room first. Look where the cat sleeps. Look at the tea in that cup, and which door they've had to wedge. Now shut your eyes and ask your knees." He waits. "Then you check. Everything in this town'll tell you it's straight. Bubble's the only one with nothing to gain."

He sets it on the windowsill, and is called out to the yard to give an opinion on a drain.

The sun comes through the bubble and puts a green spot on the wall.

> Shut your eyes and ask your knees
    *set: dads_level = learned
    *effects: INT+2, CHA-1
    For a long time they have nothing to say. Then you notice that the left one is doing more of the work, and has been all your life.

    "That corner," you say, when he comes back. "By the meat safe."
    *if random(20) + INT >= 58
        He looks at the bubble. He turns the level end for end and looks again. On the way home he takes you by the gasworks, which is longer, and tells you the names of all the roads.
        *effects: HAP+2
    *else
        "Near," he says. It is the opposite corner. He has you do it in every room you enter for the next two years, including the dentist's, until one day you are right and cannot afterwards stop.
        *effects: HAP-1, WIL+1
    *endif
    *remember Learned from Dad how to read a room
> Put it in your pocket
    *set: dads_level = pocketed
    *effects: HAP+1, WIL-2
    It is heavier than it looks, and warm.

    He looks on the sill, and under the sill. He has the neighbour's lino up. All the way home he keeps patting himself, and you walk beside him with one hand over the place, and he says, "It'll have rolled."

    He never buys another. He manages with a marble.

    At night, under the blankets, with a torch, you establish that you are not quite level.
    *remember Pocketed Dad's brass level
