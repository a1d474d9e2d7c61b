---
id: end_moth_side_b
title: Auto Stop
age: 50+
kind: ending
requires: friend_lot = 3 && moth_gone
weight: 30
---
*use
    child_gone, josie_wilf_at
    friend_lot, moth_gone, moth_search, partner, widowed, grandchild, pit_dark, heard_band, home
    character moth
*enduse

You have been meaning for years to make one for {moth}, a proper one, of an ordinary evening{if played:moth_answer}, and it does not seem to matter that there is no longer anywhere to send it{elseif moth_search = replied}, to go with the bin lorry{elseif moth_search = found}, in return for the egg{endif}. So you put in a new cassette, and press the two keys, and sit down. This is what is on it.

0:00. A chair, taking weight.\
0:40. A clock. {if home = almshouse}A trolley, in a corridor.{elseif home = plumb_house}A house, holding itself straight.{else}A pencil, rolling by itself across a table.{endif}\
3:15. {if partner = tadek}In another room, somebody frying onions.{elseif partner = bernie}Outside, somebody reversing into a space in one.{elseif partner = lal}The back door. Somebody calling out the second half of a sentence.{elseif widowed}Two cups being got out. One being put back.{else}A biscuit, eaten by someone who does not have to share the packet.{endif}\
9:02. {if grandchild && !child_gone && age - josie_wilf_at >= 5}The telephone. Your voice, saying that it's a very good joke, Wilf, and you had not heard it.{else}Your voice, saying "Oh, I know what I meant to do."{endif}\
16:30. {if pit_dark = sang}Humming. It is what you sang down the mine, when they put the lamps out.{elseif heard_band = told || heard_band = kept_secret}Humming. It is a foxtrot, one that you heard as a child beside the Flash.{elseif pit_dark = held_hand}A sleeve, moving along the arm of the chair, as it did once down the mine, feeling for a hand.{else}Humming.{endif}\
21:48. Your voice, saying "Oh," in a tone of mild interest.

The doctor, who is played it, says that that will have been the heart, and that she wishes they all brought one.

But there are twenty-three minutes more on that side, and anyone who knew what to listen for could tell you that it is a different room.
*die Heart failure, at 21 minutes 48 seconds
