---
id: odd_broken_banana
title: The Banana
age: 1-4
requires: !mother_gone
requires: birth_temper != watcher
---
*use
    mother_gone, birth_temper
    character mother
*enduse

It has broken. It was one and now it's two, and {mother} says that it will taste the same.

You have never been so angry. {if birth_temper = roarer}Your birth was a rehearsal.{else}You hadn't known there was this much room in you.{endif}

> Have it mended
    She presses the ends together. You can see the line. She thinks you can't see the _line_.
    *effects: INT+1, HAP-1
> Take both bits, one in each hand
    *requires: birth_temper = grabber
    Wait. There are _two_.

    You go and look for something else to break.
    *effects: INT+1, WIL-1
> Lie on the floor and end everything
    It takes forty minutes. Afterwards you are empty and clean, and hiccup, and could eat a banana.

    She has had it.
    *effects: VIT+1, WIL-1
