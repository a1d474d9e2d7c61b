---
id: rest_hide_and_seek
title: Number Four
age: 83-92
requires: rest_member && !queenie_gone
weight: 60
topics: bereavement
---
*use
    rest_member
    queenie_gone
    rest_trade
    job
*enduse

*tmp count tried = 0
Queenie isn't at breakfast. This is not unusual, but on her plate there is a card, in eyebrow pencil. _Not feeling clever. Have gone to lie down. Bet you a pound._

The nurse has been through Number Four and found the bed made. She wants to ring the police. You ask her for half an hour.
*goto search

*scene search
{if tried = 0}You stand in the hall and think small.{elseif tried = 1}The others have come to their doors.{else}Nobody has cleared the breakfast things.{endif}

> The blanket chest, where you met
    *once
    *set: tried += 1
    Blankets, and a card. _Give me some credit._
    *goto search
> The laundry hamper
    *once
    *set: tried += 1
    A card. _Warmer. You can have my tea towels._ {if rest_trade = informer}And on the back: _I always knew it was you about the salt. His ankles were shocking. Somebody had to._{elseif rest_trade = baron}And on the back: _You owe me 212 puddings._{else}And on the back: _You were the only one worth talking to, but look at the competition._{endif}
    *goto search
> The piano
    *once
    *set: tried += 1
    You get the bottom panel off, with a knife. _Not since my hip._
    *goto search
> Stop, and think what a professional would do
    *goto bed

*scene bed
*set: queenie_gone
A professional would show you the thing empty first.

You go back to Number Four and look at the bed. It is beautifully made. It is about five inches higher than it should be. You turn back the counterpane, and the blanket, and a board, and there she is in the space where the drawer was, in her spangles, with her knees folded to one side and her chin up, for the lights.

She has been dead some hours. Between two fingers she is holding a pound.

> Take the pound
    You won it. She is holding it quite tightly, and you would expect no less.

    {if job = undertaker}You tell the young man from the undertaker's what size to order, and when he says that's a child's, you tell him she'll manage.{else}The undertaker brings the smallest he has, and there is room in it for another.{endif} At the crematorium, when the curtains close, everybody stays in their seats and looks round at the door.
    *effects: HAP-3, WIL+1
    *remember Found Queenie Zammit, and won a pound
> Make the bed again, and go and say you are beaten
    You give her until lunch. They have the floorboards up in the chapel; a constable goes down the well on a rope. It is the best house she has had in forty years.

    Then you tell the nurse where to look, and put a pound of your own with the other one.
    *effects: HAP-2, CHA+1
    *remember Let Queenie Zammit win
