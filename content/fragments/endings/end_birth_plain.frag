---
id: end_birth_plain
title: The Small Box
kind: ending
age: 0+
weight: 2
---
*use
    born, partner, children, mother_gone, father_gone
    sister_gone, child_gone, nans_tin, dads_level, capsule
    birth_temper
*enduse

It is an ordinary day, and you are in the middle of it. There is something you are going to do next. You have just looked round for whatever it is you need to do it with, when a small part of you that has worked without complaint since before you were born, and that you have never heard of, stops.

{if birth_temper = roarer}You came in roaring, and everybody had assumed that you would go the same way. You say, "Oh."{elseif birth_temper = watcher}You began by having a good look at everything, and there is just time for another. Nobody has tidied. It is all extremely interesting.{else}The first thing you ever did was to take hold of something, and they find you with your hand closed on the edge of the cloth.{endif}

{if !mother_gone}Mum is told at the door. She thanks them for coming, and shuts it, and stays there with her hand on the catch.{elseif partner = tadek || partner = bernie || partner = lal}There is a voice in the next room, partway through telling you something, and it goes on for a little while.{elseif children && !child_gone}Josie is told, and for once has no questions.{else}It is the milk, in the end, that tells the street.{endif} {if !father_gone}Dad goes round the house, tightening things.{endif} {if !sister_gone}Gail says that it isn't fair, and for once nobody tells her that life isn't.{endif}

{if capsule = treasure || capsule = confession || capsule = insult}You once put something in a pickle jar for the future to find, and it is welcome to the rest.{elseif dads_level = pocketed}In your pocket they find a small brass level, and somebody stands it on the sill.{elseif nans_tin = kept_quiet}You never did say who Aubrey was, to anyone who didn't know.{endif}

The registrar has a form with a small box on it. He puts your age, which is {age}, and blots it. Under his office, and the street, and {if born = boat}the canal you were born on{elseif born = prefab}the house you never lived in{else}the room you were born in{endif}, the town goes down that night by about the thickness of a stamp, as it does every night, taking everybody with it.
*die A small thing that stopped
