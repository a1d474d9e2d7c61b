---
id: odd_canal_boy
title: Off the Lock
age: 19-33
kind: milestone
requires: deep_end = jumped || deep_end = climbed_down
requires: chance(15) || age = 33
---
*use
    deep_end
*enduse

There is a boy in the lock. He isn't shouting. His face comes up, quite calm, and goes under again, and the water is twelve feet down between black walls.

This is not brine. {if deep_end = jumped}Your toes have curled over the edge, as they did on the top board, and they know how long the drop takes.{else}You stood like this on the top board once, until your hair dried, and then you found the ladder. There is always a ladder.{endif}

> Jump
    The cold is like being hit. You get him by the hair and hold on to a chain until the men come.
    *effects: VIT-2, WIL+2
> Take the ladder
    It is slimed, and you go down it fast, backwards, and reach out a leg. He climbs you.
    *effects: VIT-1, INT+1

His mother slaps him, and then holds him. Nobody gets your name. You are sick behind the lock hut.
*remember Got a boy out of the lock
