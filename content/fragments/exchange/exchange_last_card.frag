---
id: exchange_last_card
title: Following Up
age: 60-68
kind: milestone
requires: !oyelaran_gone && job != undertaker
requires: age >= 68 || (job != none || retired) && chance(25)
---
*use
    character oyelaran
    oyelaran_gone, job, retired
    children, convicted, partner
    birth_temper
*enduse

*if birth_temper = watcher
    You notice it before anyone tells you: men of fifty, all down the High Street, walking as though they had nowhere to be. {oyelaran} of the Labour Exchange is dead. She has left a niece sixteen wooden drawers of cards, one for everybody she ever placed, and the stamps to send them out.
*elseif birth_temper = roarer
    You are at the sorting office, having it out with them about a surcharge, when the clerk says that it is the same for everybody and turns the envelope round. It is from a niece. {oyelaran} of the Labour Exchange has died, and has had all her clients sent their cards, a penny short, to get them out of the house.
*else
    {oyelaran}, late of the Labour Exchange, has died, on a Friday, at the close of business. A niece has been left sixteen wooden drawers and a book of stamps, and all over town the cards are coming through the doors.
*endif
*set: oyelaran_gone

Yours is soft as cloth. There is an entry for every year since you were eighteen. {if job = none}Most say only _Still at large_.{else}You had no idea she was still looking. Most say only _Continues_.{endif} {if convicted}One says _Detained. Wrote to nineteen employers. Two replied._ {endif}One says _{if partner = tadek}Seen with the piano tuner. He tells me it cannot last. Thirtieth year of his telling me{elseif partner = bernie}Seen with Miss Quaye, at speed{elseif partner = lal}Seen on the towpath, waiting. I could have got that person a job with hours{elseif children}Seen with the daughter, who queried my spelling{else}Seen in market, new coat, too thin (the coat){endif}._

At the bottom is a box marked OUTCOME, and she has put: _{if job = miner}Sent down. Came up every time.{elseif job = assessor}Accepted cake.{elseif job = nurse}Did my feet once and did not mention it afterwards. Correctly placed.{elseif job = comic}I went, once, at the back. I was obliged to leave and stand in the foyer until I had recovered.{elseif job = pickler}Has taken 173 persons off my books. Too much clove.{else}A worthy opponent.{endif}_

Under that is a line for the client's signature, and the niece has enclosed an envelope.

> Sign it and send it back
    It asks whether you are satisfied with the position. You are at the kitchen table until past one, and then you tick something.
    *effects: WIL+1, HAP-2
> Go round and ask the niece for the drawers
    *requires: birth_temper = grabber
    You get the hat as well. You only mean to look after them, but there is a lad at the end of your street who has been sitting on the same wall since Easter, and one morning you hear yourself ask to see his hands.
    *effects: CHA+2, VIT-1
    *remember Took over Mrs Oyelaran's drawers, and followed up
> Keep it, and leave the file open
    A reminder comes in three weeks. It is in her handwriting.
    *effects: HAP+1, WIL-2
    *remember Never returned Mrs Oyelaran's card
