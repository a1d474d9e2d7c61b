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
*enduse

{oyelaran}, late of the Labour Exchange, has died, on a Friday, at the close of business. A niece has been left sixteen wooden drawers and a book of stamps, and all over town the cards are coming through the doors.
*set: oyelaran_gone

Yours is soft as cloth. There is an entry for every year since you were eighteen. {if job = none}Most say only _Still at large_.{else}You had no idea she was still looking. Most say only _Continues_.{endif} {if convicted}One says _Detained. Wrote to nineteen employers. Two replied._ {endif}One says _{if partner = tadek}Seen with the piano tuner. He tells me it cannot last. Thirtieth year of his telling me{elseif partner = bernie}Seen with Miss Quaye, at speed{elseif partner = lal}Seen on the towpath, waiting. I could have got that person a job with hours{elseif children}Seen with the daughter, who queried my spelling{else}Seen in market, new coat, too thin (the coat){endif}._

At the bottom is a box marked OUTCOME, and she has put: _{if job = miner}Sent down. Came up every time.{elseif job = assessor}Accepted cake.{elseif job = nurse}Did my feet once and did not mention it afterwards. Correctly placed.{elseif job = comic}I went, once, at the back. I was obliged to leave and stand in the foyer until I had recovered.{elseif job = pickler}Has taken 173 persons off my books. Too much clove.{else}A worthy opponent.{endif}_

Under that is a line for the client's signature, and the niece has enclosed an envelope.

> Sign it and send it back
    It asks whether you are satisfied with the position. You are at the kitchen table until past one, and then you tick something.
    *effects: WIL+1, HAP-2
> Keep it, and leave the file open
    A reminder comes in three weeks. It is in her handwriting.
    *effects: HAP+1, WIL-2
    *remember Never returned Mrs Oyelaran's card
