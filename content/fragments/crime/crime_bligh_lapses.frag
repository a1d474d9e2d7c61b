---
id: crime_bligh_lapses
title: No Further Action
age: 90
kind: milestone
weight: 1
requires: !sergeant_gone
---
*use
    sergeant_gone
*enduse
# Shows nothing. Keeps Bligh from outliving a centenarian when her own story has not been told.
*set: sergeant_gone
