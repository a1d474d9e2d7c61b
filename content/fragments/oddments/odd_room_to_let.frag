---
id: odd_room_to_let
title: Room to Let
age: 19-25
kind: milestone
requires: dads_level = learned || dads_level = pocketed
requires: chance(15) || age = 25
---
*use
    dads_level
*enduse

The landlord says that the room is dead level. He has nailed the pictures to match the floor, and glued a marble to the mantelpiece.

{if dads_level = learned}You shut your eyes and ask your knees, as Dad showed you. Four inches, towards the gas ring.{else}You take out the brass level that Dad thinks rolled under a neighbour's lino. The bubble goes to one end and hides.{endif}

> Tell him the figure, and name a rent
    He looks at you as if you had seen him in the bath. "You're Len's," he says, and knocks off a fifth.
    *effects: CHA-1, INT+1
> Say how nice, and take it
    You sleep with your head uphill, and are very happy there. You never invite Dad.
    *effects: HAP+1, WIL-1
