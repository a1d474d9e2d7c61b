---
id: childhood_wall_name
title: The House That Stands Up
age: 7-11
weight: 30
---
*use
    wall_name
*enduse
*declare
    place house { name: Plumb House }
*enddeclare

The pantry window of {house} has been open since the last people left, and you are the only one who fits.

Inside, something is the matter with the floor. You keep walking into the left-hand wall. You get out a marble to see which way is down, and put it on the boards, and it _stays there_. You back out of that room and leave it behind.

Upstairs the decorators have stripped a bedroom and gone away. The plaster is bare and pink as a ham. They have left a flat pencil on the sill. From a long way under the house comes a slow thud, and after you have counted eleven, another.

The others are hissing in the garden. You have to write something, or it doesn't count.

> Write your name
    You do the whole thing, {you} {you.family}, then your age with the months, then your shoe size. You stand against the wall and draw a line on top of your head. It looks so official that you add LIVES HERE.

    Going home you fall over twice, on perfectly ordinary slopes.
    *set: wall_name = name
    *effects: HAP+1, INT-1
    *remember Signed a bedroom wall in Plumb House
> Write a curse
    You have not done one before. WHO EVER SLEEPS IN THIS ROOM, you put, and suck the pencil. Death seems a lot. WILL ALWAYS THINK THEY HAVE LEFT SOMETHING ON.

    You add a skull, which comes out like a light bulb. Downstairs the thing thuds again, and you leave by the pantry window so fast that it keeps a good deal of your knee.
    *set: wall_name = curse
    *effects: INT+1, VIT-1
    *remember Laid a curse on Plumb House
