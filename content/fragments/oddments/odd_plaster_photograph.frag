---
id: odd_plaster_photograph
title: Early Work
age: 38-55
requires: (wall_name = name || wall_name = curse) && side_lot != 2
kind: milestone
requires: chance(15) || age = 55
---
*use
    wall_name, side_lot
    place house
*enduse

The local paper has a photograph on page five. Decorators at {house} have uncovered an inscription, and a man from the history society has been to see it.

*if wall_name = name
    It is your name, and your age with the months, and LIVES HERE. He believes it to be the work of a servant child, kept in that room, who had never been told where England was. He points to the pathetic line recording its height. There is to be a candlelit vigil, and the paper notes the coincidence that someone of that name still lives in the town.
*else
    WHO EVER SLEEPS IN THIS ROOM WILL ALWAYS THINK THEY HAVE LEFT SOMETHING ON. He dates it to the seventeenth century, two hundred years before the house. Three former owners have come forward. One has not been able to go to the theatre since, and one drove back from Inverness.
*endif

You remember the pencil. It was a flat one.

> Write in and explain
    They print it under the heading ANOTHER THEORY. The following week the man from the history society replies that every great discovery attracts such people, and that the inscription shows a depth of suffering quite beyond you.
    *effects: HAP-2, WIL+1
> Go along on the guided tour
    It is four pounds. You stand at the back, behind a rope, while a woman in a mob cap reads it out in a whisper, and the hair stands up on your arms. You buy the tea towel.
    *effects: HAP+2, INT-1
    *remember Was quoted on a tea towel
