---
id: odd_terms_for_bedtime
title: Twenty to Nine
age: 3-4
requires: odd_lot = 1 && !mother_gone && !father_gone
requires: born != boat
---
*use
    born
    odd_lot, mother_gone, father_gone
    character mother
    character father
*enduse

Your position is as follows.

The door is to be open as far as the mark. The landing light is to be on. The dressing gown is to be taken off the hook, where it is a man, and put on the chair, where it is a dressing gown. You require water, from the bathroom, and you can tell if it is kitchen. The story is to be the one about the tractor, with nothing left out, and {father} is not to do the duck's voice for the farmer.

The other side's position is that it is twenty to nine.

> Settle
    *effects: HAP+1, VIT+1, WIL-2
    You give up the water in return for the tractor twice. It is only when the stairs have finished creaking that you see he has put the dressing gown on the chair sitting up.
> Hold out
    *if random(20) + WIL >= 60
        *effects: WIL+2, VIT-2
        At ten past ten they give in and bring you down, wrapped in a blanket, and you finally see what it is they do when you have gone to bed.

        {mother} is looking at an envelope. Dad has one sock off.

        You assume that they have hidden it.
    *else
        *effects: HAP-1, WIL+1
        You announce that you are never going to sleep again, and sit bolt upright to show how it will be, and it is morning.
    *endif
