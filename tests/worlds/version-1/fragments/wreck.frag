---
id: wreck
title: The Wreck
kind: linked
topics: drowning
---
A ship breaks up.
