---
id: dark
title: The Dark
kind: ending
---
The light wants winding.

> Climb the stairs
    *die One stair _too many_
> Let it be
