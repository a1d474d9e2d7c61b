---
id: end_gail_column
title: Carried Forward
kind: ending
age: 50+
weight: 30
requires: played:gail_red_notebook && !gail_dead
topics: illness
---
*use
    children, sister_gone, child_gone, gails_blame, gail_book
    gail_alibi, gail_abroad, gail_bill, gail_dead
    character sister
*enduse

{if gail_abroad}{sister} said that she would never be seen coming back, so she comes at night, in a hat, thirty-one hours in a middle seat.{elseif !sister_gone}{sister} has brought grapes, and is eating exactly half.{endif} It is your lungs. They have been filling for a week, like a cellar, and the doctors have started to speak to her instead of you.

"I'm the eldest," she says. "I'd like that borne in mind. It was my turn."

You indicate that she is welcome to it.

She has the current notebook on her knee. She has been through it for anything outstanding. {if gail_bill = paid}You did pay, that once, and she wants you to know that she never spent it. It is in an account marked with your initial.{elseif gail_bill = refused}There is the matter of the bill. She says that in the circumstances she is prepared to extend it another thirty days, and that you are to make sure you take all thirty.{elseif gail_bill = countered}She has your own bill in her bag, and says that she has been thinking about it and you undercharged.{else}She says it is mostly potatoes.{endif} {if gail_alibi = lied}"And I never thanked you for the hole," she says, and doesn't.{endif}

{if gails_blame = let_her}"It was me," you say. "The barometer." It takes three breaths. "Save them," says Gail.{elseif gails_blame = owned_up}She has got a choc ice from the machine, and she holds it where you can reach. It is the whole one.{elseif gail_book = forged}"Five hundred," she says. "For being liked best. You never said who by." You look at her until she finds something to do with the grapes.{endif}

{if children && !child_gone}Josie has gone to find a consultant to cross-examine.{endif} The ward lights go down. You hear the top come off the pen, and you wait to be told what this is going to cost you, but the nib does not move. She is just holding it.

"I'm only saying," says Gail, after a long time.

You know what she is only saying.
*die Fluid on the lungs, out of turn
