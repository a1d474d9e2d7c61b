---
id: odd_onset
title: Know the Signs
age: 34-48
requires: odd_lot = 3
group: shop_window
---
*use
    odd_lot
    child_born_at, child_gone, children, partner
*enduse

The leaflet in the waiting room is about something else, but you have started to compile your own.

_Have you, in the last twelve months:_

_Made a noise on sitting down?_\
_Kept a box because it was a good box?_\
_Stood at a window and said, "He'll never get that in there"?_\
_Told somebody which way you would have come?_\
_Saved the only important thing you had to say until you had your coat on?_

This morning you caught sight of yourself in the butcher's window, and thought, with a little lift of the heart, _Oh, there's Mum_; and it was Dad.

*if children && !child_gone && age - child_born_at >= 6 && age - child_born_at <= 20
    Josie has been keeping a list as well. "You said 'That's better' to a cup of tea," she says. "Better than what?"
*elseif partner = tadek
    You tell Tadek. "I had it at nine," he says. "It's very comfortable."
*elseif partner = bernie
    Bernie goes down the list and gets four, to your five, and goes out to look for a good box.
*elseif partner = lal
    There is a note in the bread. _You have started saying "right" before you stand up. I listen out for it._
*endif

> Fight it
    *effects: VIT+1, INT-2, HAP-1
    You buy a jacket with a zip in an unnecessary place, and go to hear a band. They are very good. You spend the second half worrying about how the big speaker is fixed to the wall, and at the end you have a word with someone.
> Let it come
    *effects: HAP+3, WIL-2
    It is like getting into a bath. That evening you take the back off a clock that is keeping perfect time, and eat the crust of the loaf, standing up, so that nobody else will have to. You had always thought that this was a sacrifice. It is the best bit. They must have known all along.
