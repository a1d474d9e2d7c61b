---
id: storm
title: The Storm
age: 7
kind: milestone
---
*use
    sea_legs
*enduse
*set: sea_legs += random(2)
The sea comes over the gallery.

> Hold on
*next inspection
