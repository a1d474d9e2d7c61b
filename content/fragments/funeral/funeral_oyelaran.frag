---
id: funeral_oyelaran
title: Placing Mrs Oyelaran
age: 60-66
kind: milestone
requires: job = undertaker && !oyelaran_gone
requires: chance(30) || age >= 66
---
*use
    character oyelaran
    job, oyelaran_gone, retired, funeral_firm, funeral_knack, dead_man, money
*enduse

{oyelaran}, late of the Labour Exchange, has died, and has sent you a card about it.

_Vacancy: one undertaker, one day. Applicant must have been placed by me at eighteen and have given satisfaction. {if funeral_firm = sold}The fleece will not be worn.{else}The hat will be worn.{endif} Afterwards applicant is to retire, as I have seen how applicant gets out of a car._
*set: oyelaran_gone, retired

You do her yourself, with the door shut. She is much smaller than the desk made her look.{if dead_man = looked} Her glasses are spotless, the first pair in all the years since Mr Yarwood's. You do them anyway.{endif} In her handbag is a railway ticket, Liverpool to London, with a break of journey at Ollerwich. It has been clipped only once.

She has left one box on the card blank, and it is _Position_. You pull down the blind, where the drift of every grave is marked, and stand there until the light goes.

> The top corner, where she can see everybody go past
    It is the one spot on solid rock. You had been keeping it for yourself. Over the next two centuries the entire town will be carried slowly by in front of her, lying down, and you wouldn't care to be them.
    *effects: WIL+2, HAP-1
    *remember Gave Mrs Oyelaran the only grave that stays still
> The fast ground by the south wall, which runs towards the station
    {if funeral_knack = rod}You have sounded that current all your working life and can give it to the month.{else}You check the sum three times.{endif} In oak, with the handles off, she will be under the London platform in a hundred and twelve years.

    You put the ticket in her glove.
    *effects: HAP+2, INT+1, WIL-1
    *remember Buried Mrs Oyelaran with her ticket, facing London

On the day, every business in Ollerwich shuts, since she staffed them. You walk in front. Behind you come the bakers, the bus crews and the dentist, in order of placement, two thousand people, and not one of them is late.

At the gate a girl of eighteen with no expression whatever is waiting with a card in her hand. It says she is to start Monday, and that you will show her the rod.
*set: money += 1
*effects: VIT-1
