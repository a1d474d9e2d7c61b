---
id: inspection
title: The Inspection
kind: linked
requires: age >= 7
---
*use
    paraffin, has_gull, keeper_gone
    character keeper
*enduse
The inspector counts the cans.

> Say nothing
> Offer tea
    *requires: paraffin >= 9

*if chance(1)
    He finds no fault.
*endif
*set: has_gull = false, keeper_gone
*unset: paraffin
{keeper} leaves with him, and so does the gull.

> Watch them go
