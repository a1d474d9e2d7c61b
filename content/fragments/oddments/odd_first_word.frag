---
id: odd_first_word
title: For the Record
age: 1-2
requires: odd_lot = 1 && !mother_gone && !sister_gone
---
*use
    odd_lot, mother_gone, sister_gone
    character mother
    character sister
*enduse

{mother} has the baby book open at _My First Word_, and the pen uncapped. There is a rusk company offering a pram for the best one.

You have had several ready for weeks. You were hoping for an occasion.

> "More."
    *effects: VIT+1, HAP+1, CHA-1
    "More what?" says Mum. You had not thought of it as needing a what.
> "Gail."
    *effects: CHA+2, WIL-1
    {sister} puts down her crayon. She goes slowly red, right into her parting.

    "It was only wind," she says, and for the rest of the day carries you about by the neck.
> What the coalman said when the horse stood on him
    *effects: INT+1, CHA-1, HAP+1
    You have the accent and everything.

    Mum looks at the page for some time, and writes _Bucket_.
