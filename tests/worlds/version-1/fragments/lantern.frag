---
id: lantern
was: lamp
title: The Lantern
age: 1-2
repeat: 5
---
*use
    paraffin
*enduse
*declare
    local count polishes
*enddeclare
*goto glass

*scene glass
The glass is salted over.

> Polish
    *set: polishes += 1, paraffin -= 1
    *if random(20) + WIL >= 40
        It shines.
    *endif
    *goto glass
> Polish
    You only breathe on it.
> Go down
