---
id: last
title: The Far Bank
kind: milestone
age: 70
---
The ferryman will not take your money.
*die Crossed over
