---
id: odd_croup
title: Steam
age: 1-4
requires: !father_gone
topics: illness
requires: frail >= 3
---
*use
    father_gone
    character father
    frail
*enduse

The air will go out but it won't come in. You bark.

{father} has every pan boiling. He stands in the steam with you upright on his vest, and the walls run. He is telling you the way to Shrewsbury. When he gets there he starts back.

> Fight for it
    You kick until daylight. The breath that finally goes down is cold and enormous.
    *effects: WIL+2, VIT-1
> Listen to the roads
    Somewhere past Whitchurch, the ninth time, your throat lets go.
    *effects: HAP+1, VIT-1

He sits down on the wet floor. You have never heard that noise from him.
