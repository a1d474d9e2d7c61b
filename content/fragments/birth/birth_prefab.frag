---
id: birth_prefab
title: Contents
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
    place board
*enduse

*set: born = prefab, money = 1
You are three weeks early, which is why everybody is out in the road at two in the morning, waiting for a taxi, when the house goes.

{father} has just locked up. He has gone back to try the handle, and come away again, and he is putting the key in his pocket when 14 Albion Street lowers itself into the ground with the landing light on. It takes about as long as a curtsey. There is a smell of wet salt. The aerial goes last.

This happens in {town}, which is pronounced Ollidge and has been pumped hollow. But it generally happens to the end of a garden.

"I'd only just done that gutter," says Dad.

"Len," says {mother}.

So you are born on the pavement, on his overcoat, by the light of the taxi, with the meter running. {nan} comes round from Pan Yard in her curlers and does what is needed with a bootlace. "One in, one out," she says, looking at the hole. Your sister {sister}, who is three, was told she could bring one toy, and has been thinking ever since about the one she put back.

> Roar
    *effects: VIT+2, CHA-1
    A second and a half later, the hole roars back. A man from next door uses this to work out the depth.
    *set: birth_temper = roarer
> Look about you
    *effects: INT+1, VIT-1
    There are a great many stars where the bedroom was. Having nothing to compare it with, you think it a good arrangement.
    *set: birth_temper = watcher
> Close your hand on something
    *effects: WIL+1, INT-1
    It is the key, from the overcoat pocket. You are not yet a minute old and you hold the family's entire estate.
    *set: birth_temper = grabber

By the weekend you have a prefab behind the gasworks, strictly temporary, and a form from {board}. Under _Lost_, Mum lists everything from the piano to a set of fish knives she won for a slogan. Under _Any benefit arising from the incident_, being honest, she puts _{you}_.

The Board replies that the claim is receiving attention. Dad knocks a nail in by the prefab door and hangs the key on it, so that he will know where it is.
*remember Was born on the pavement as the house went down
