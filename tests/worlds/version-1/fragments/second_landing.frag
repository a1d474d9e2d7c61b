---
id: second_landing
title: Another Landing
kind: linked
group: arrivals
---
You arrive again.
