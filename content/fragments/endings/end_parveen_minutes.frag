---
id: end_parveen_minutes
title: Points of Order
age: 57+
kind: ending
requires: friend_lot = 2 && played:parveen_order
weight: 30
---
*use
    friend_lot, parveen_gone, parveen_press, parveen_bridge, parveen_role, parveen_cheat, children, child_gone, married, drinking, spare_coat, wrong_change
    character parveen
*enduse

It is influenza, of all things, and the window of the side ward looks out on a town that should by law have been a field for years. {if married}You have sent the person you married home to get some sleep.{elseif children && !child_gone}Josie has gone to find out who is in charge.{else}It is outside visiting hours.{endif} Somebody has left a glass of milk on the locker, next to the radiator.

*if !parveen_gone
    {parveen} has got in by telling the night sister that she used to be her employer's employer. She is standing at the foot of the bed, eating your supper.
*else
    Your temperature is a hundred and four, so it is no surprise to find {parveen} at the foot of the bed, dead as she is, eating your supper.
*endif

"I've looked into this," she says, "and I'm against it. One, it's premature. Two, {if parveen_bridge}we've got the Rotary Club on Monday{elseif parveen_press = told}I haven't finished not forgiving you{elseif parveen_press = defended}you are fifty per cent of my support{else}you have been very quiet and I want to know what you meant by it{endif}. {if drinking = dry}Two, you didn't give up drink for all those years in order to die of fluid.{elseif drinking = heavy}Two, I told you about the drinking, and it isn't even that.{endif} {if spare_coat = gave}C, this comes of giving your coat to Ivor Bunce. I said at the time it would go to your chest.{elseif wrong_change = spent}C, you still owe the chip shop for that change.{elseif spare_coat = kept}C, you've always kept well wrapped up. Ask Ivor Bunce.{endif}"

You would like to tell her that it is all right, and {if parveen_cheat = reported}that joint first was very good{else}that you only put _water_ because you couldn't think of anything else{endif}. There is not the breath. She has seen the milk, and has picked it up, and is feeling the side of the glass with gathering fury.

"This is _warm_," she says. "Are we going to stand for this?"

{if parveen_role = opposition}"I like it warm," you say, and have, for once, the last word.{else}"Yeah," you say. It is the wrong answer, but she knows what you mean.{endif}
*die Influenza, against advice
