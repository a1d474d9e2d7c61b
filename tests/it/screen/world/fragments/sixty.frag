---
id: sixty
title: The Bridge
kind: milestone
age: 60
---
They have built a bridge.

> Walk over it
    *effects: VIT-20
    It takes four minutes.
> Row underneath
    *effects: WIL+10
    It drips on you.
