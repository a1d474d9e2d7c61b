---
id: odd_bunce_stall
title: Seconds
age: 20-30
kind: milestone
requires: spare_coat = gave || spare_coat = kept
requires: chance(15) || age = 30
---
*use
    spare_coat
*enduse

There is a new stall on the market, selling coats with slight faults. The young man running it is in his shirtsleeves, in January, and tells a customer that he isn't cold.

You last heard that in a playground, in the snow. He doesn't seem to know you. But when you try one on he {if spare_coat = gave}asks if you'd mind holding it for him, and it would be easier if you kept your arms in the sleeves. Then he goes and serves somebody else, with his ears red{else}says that you won't want that, surely. Not when it's so stuffy{endif}.

> "Hello, Ivor."
    "Mr Bunce," he says. He writes something in a notebook. Next week the pitch is selling eggs.
    *effects: WIL+1, HAP-1
> Go along with it
    {if spare_coat = gave}You hold it for nine winters.{else}You agree, and hang it up, and walk home through the sleet with your top button undone.{endif}
    *effects: CHA+1, WIL-1
