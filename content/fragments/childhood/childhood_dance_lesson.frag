---
id: childhood_dance_lesson
title: The Ollerwich Sidestep
age: 7-11
weight: 30
---
*use
    dance_lesson
*enduse

Madame Lupin, who is from Crewe, takes the Saturday class in the room over the Co-op. The floor drops a foot and a half between the piano and the window. Any ordinary dance, begun at the piano, ends with everybody in a heap against the radiator, and so there is the Sidestep: two down, one across, and a sort of hitch that gets you back uphill without seeming to want to go.

"We do not _climb_," says Madame Lupin. "We happen to find ourselves higher."

She is pairing people off by height. Your height is a child called Bunty Sproston, who has a wart with a cotton tied round it. Behind you the door of the chair cupboard is open about the width of you.

> Take Bunty's hand, the one with the wart
    For five Saturdays you hit the radiator. On the sixth you are thinking about your dinner, and your left leg does something on its own, and you and Bunty go past the piano in the wrong direction like two people on a moving stair.

    "Who told you to smile?" says Madame Lupin.

    The wart drops off during the medal test. You both see where it goes.
    *set: dance_lesson = learned
    *effects: CHA+3, VIT+1, INT-1
    *remember Learned the Ollerwich Sidestep over the Co-op
> Step backwards into the cupboard
    It is warm in there, and somebody has left the second half of a book about volcanoes. You attend the cupboard until Easter. Through the door you get to know the tune extremely well, and the thud.

    At the end of term you are handed a report like everyone else. It says _Light on the feet. No trouble._
    *set: dance_lesson = hid
    *effects: INT+3, CHA-2
    *remember Spent a term of dancing lessons in a cupboard
