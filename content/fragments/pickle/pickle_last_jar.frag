---
id: pickle_last_jar
title: Unexploded
age: 74-88
weight: 100
requires: job = pickler && played:pickle_batch
---
*use
    job, pickle_bang, pickle_fate
*enduse

A young couple doing up a house in Canal Street have found something behind the chimney breast, and the police have found your name on it. The road is taped off. Would you mind coming to have a look?

It is on a ledge, furred with soot. The lid has risen to a point, like a Prussian helmet. You don't need to wipe the label to know that it's Batch 114, the one that went off.

{if pickle_bang = fetched}"Three hundred," you say. You have been one short for most of your life.{elseif pickle_bang = recalled}So somebody heard the loudspeaker van, and thought they'd hang on to theirs.{else}"We think it may be connected with a historic ground event," says the constable, watching you.{endif} {if pickle_fate = sold}The Swiss have already rung to say it's nothing to do with them.{elseif pickle_fate = staff}The co-operative has sent a deputation, who are behind a wall.{endif}

The robot is coming from Chester and will be two hours. The constable says that on no account should anyone touch it, and goes to move his car.

> Put a tea towel over it, and turn the lid
    *if random(20) + VIT >= 52
        It lets go a sigh that lasts a full minute and takes the curl out of the wallpaper. Then it is just a jar. You have a fork on you; you always do.

        It goes through your old tongue like a brass band through a fog.{if played:pickle_succession} You can _taste_ it.{endif} It's the best thing you ever made, and all it needed was half a lifetime up a chimney.
        *effects: HAP+5, VIT-1
        *remember Ate the last of Batch 114
    *else
        The lid is later recovered from the railway. You're found sitting in the hearth, quite deaf, dressed from head to foot.

        "It wanted more mace," you tell the ambulance woman.
        *effects: VIT-4, HAP+2
        *remember Was blown up by {you.their} own pickle
    *endif
> Wait behind the tape with everybody else
    They let you press the button. There's a thud, and a brown cloud goes up over Canal Street and leans towards the park. All along the tape, the older people lift their noses, and one says, "Oh, that takes me back."
    *effects: HAP+1, WIL-1
