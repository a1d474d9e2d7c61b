---
id: birth_boat
title: Between Levels
kind: milestone
age: 0
group: birth
requires: !mother_gone && !father_gone && !sister_gone && !nan_gone
---
*use
    born, money, mother_gone, father_gone, sister_gone
    nan_gone, birth_temper
    character mother
    character father
    character sister
    character nan
    place town
    place lift
*enduse

*set: born = boat, money = 2
The registrar wants a place of birth, and {father} is trying to help him. You began at Dutton's Wharf. Your head was out by the gasworks. The rest of you arrived in {lift}, about thirty feet up, between the river and the canal.

"I've only a small box," says the registrar.

"You'd go by the towpath," says Dad, "and bear left at the swans."

The registrar has come aboard for this, and has his knees against the stove. The back cabin of the _Perseverance II_ is nine feet long and everything in it folds into something else. The other sixty feet are salt, which you carry away from {town} (say Ollidge) so that the town can sink into the gap. Nobody asks about the first _Perseverance_.

{mother} is sitting up in the cupboard that is the bed, soaking the label off a tin. She needs six to win a lawnmower. You are in the knife drawer, without the knives. It was your sister {sister}'s until Tuesday, and she has come to stand by it several times.

{nan} lives on the bank and disapproves of anything that doesn't. She has come to wash you, and is doing it from the boat's water can, which has roses round its belly and a castle on the front with seven windows. Each was painted in for a child born aboard. Dad has the small brush ready.

"Born afloat, die in your coat," says Nan, and pours. It has not been warmed.

> Roar
    *effects: VIT+2, CHA-1
    A boat coming the other way takes it for a horn, and gives way.
    *set: birth_temper = roarer
> Watch the ceiling
    *effects: INT+1, VIT-1
    The canal is up there, done in light, wobbling. You assume that all ceilings do this. It will be years before you sleep under one that keeps still, and you will think it has died.
    *set: birth_temper = watcher
> Grab the brush
    *effects: WIL+1, INT-1
    Dad tries to work round you. The eighth window comes out long and slanting, some way from the castle, in the sky.
    *set: birth_temper = grabber

The registrar writes _{you} {you.family}_, and in the small box, after thought, _Various_. When he climbs out he is two miles from his bicycle.
*remember Was born in the boat lift, going up
