---
id: exchange_pension_age
title: Pension Age
age: 67
kind: milestone
weight: 1
requires: !retired
---
*declare
    flag retired
*enddeclare
# Shows nothing. Retires anyone whose own trade has not.
*set: retired
