---
id: odd_spoon_trials
title: Findings
age: 1-3
requires: odd_lot = 2 && !father_gone
---
*use
    odd_lot, father_gone
    character father
*enduse

*tmp count trials = 0
When you let go of the spoon, it goes to the floor. Then {father} says "Oops-a-daisy," and it comes back. This is a promising result, but it is only one result.
*goto chair

*scene chair
> Drop the spoon
    *once
    *set: trials += 1
    Floor. Oops-a-daisy. Spoon.
    *goto chair
> Drop the spoon on the other side
    *once
    *set: trials += 1
    It works there as well. He has to go round, and says only "Oops."
    *goto chair
> Drop the spoon while looking him in the eye
    *once
    *set: trials += 1
    There is a delay. He says your whole name, including the surname. Spoon.
    *goto chair
> Try it with the bowl
    *requires: trials >= 2
    *locked The work on the spoon is incomplete.
    *effects: INT+2, CHA-2
    The bowl goes to the floor, the wall and the inside of his slipper. It does not come back. Nor does the spoon. He sits down on the lino with his back against the cupboard, and after a time he eats a bit of your dinner off his sleeve.

    So there is a limit. You had wondered.
> Eat with it
    *effects: VIT+1, INT-1
    {if trials}You are praised out of all proportion. It is the least interesting thing you have done all day.{else}It is swede. Science would have been better.{endif}
