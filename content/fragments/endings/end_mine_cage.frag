---
id: end_mine_cage
title: Fourteen Degrees
kind: ending
age: 30+
weight: 30
requires: job = miner
---
*use
    job, retired, mine_left, mine_file, mine_stood, pit_dark, married, children, child_gone
*enduse

*if retired
    There is a power cut, the whole side of town, just as you have got settled in the chair. People with any sense are looking for candles. You stay as you are. It isn't real dark, not with that grey bit where the window is, but after a few minutes you notice that it's improving.
*else
    You have stopped the van in Inland Waterways to have your snap, and turned off the headlamps to save the battery. There is a weight on your chest like a box of Hansard. You think you'll just sit until it is called for.
*endif

It's fourteen degrees, and perfectly dry.

{if married}Somebody is going to have to be told, and will say that they always said so.{elseif children && !child_gone}You hope it is not Josie who has to be asked if this is you.{else}You've left nothing on.{endif} {if mine_file = lost}It occurs to you that you're the only one living who knows where the town's file is, and then that this is about to be even better.{elseif mine_file = published}You got the town some drains, anyway.{elseif mine_file = sent}You wish you had not rubbed out the pencil.{endif}

*if pit_dark = sang
    A long way off, where you had not known there was anybody working, some deep voices are doing the one about corn plasters.
*elseif pit_dark = held_hand
    There is a hand just above yours, large and rather wet. You give it two squeezes.
*elseif pit_dark = screamed
    You could scream, and have the lamps back on. It has always worked. You get the breath ready, and then think you'll give it another minute.
*else
    You put a finger up to where your face was.
*endif

{if mine_stood = stayed_down}The lodge turns out with the banner, for one who stayed down.{elseif mine_stood = went_up}The lodge doesn't send the banner, because of the strike. They come, though, and stand at the other end.{else}The lodge sends a wreath, with a docket on it.{endif} {if !played:mine_last_up && mine_left = sandwich}Your sandwich is still on the Ledge, and is shown to new starters.{elseif !played:mine_last_up && mine_left = orange}Your orange is still on the Ledge, and can be seen from a long way off.{elseif !played:mine_last_up && mine_left = letter}Your note is still on the Ledge. Nobody has unfolded it.{endif} It is generally felt that six feet is a bit of a comedown.
*die Heart failure, in the dark, without fuss
