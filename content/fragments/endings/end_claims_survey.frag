---
id: end_claims_survey
title: Final Assessment
kind: ending
age: 30+
weight: 30
requires: job = assessor
requires: played:claims_tell_tale
---
*use
    job, retired, claims_line, claims_spoke, claims_painted, claims_manner, dads_level, money, drinking
*enduse

There is a crack in the ceiling over the hospital bed, and since the stroke has left you facing it, you may as well do the job properly.{if !retired} You are, technically, still on the Board's time.{endif}

Property: One, detached, {age.words} years old. {if money >= 7}Has had money spent on it.{elseif money <= 2}No sign of recent expenditure.{else}Of the usual construction.{endif}{if drinking = heavy} Extensive damp.{elseif drinking = dry} Formerly damp; treated.{endif}

History of movement: {if claims_line = leaked}Stood up to considerable pressure in its thirties, and has been out of line with the neighbouring properties ever since.{elseif claims_spoke}Gave way in its thirties, at a desk. Underpinned very late, in a leisure centre.{elseif claims_line = traced}Gave way in its thirties. Original drawings believed to be in a dachshund.{elseif claims_line = signed}Gave way in its thirties, at a desk. Papered over.{else}None to speak of. Had not yet been asked to carry anything.{endif}

Cause: Natural settlement.

Award:

You are still considering this when a nurse comes to turn you, and you make such a noise that she leaves you as you are. {if dads_level = learned}The room is going north-east. Dad would have had the brass level out by now.{endif} You had the thing down as a Hairline on Monday. By Wednesday it was a Pencil. {if claims_painted = paid || claims_painted = made_good || claims_painted = refused}You've looked hard for a woodlouse, in case it is one of Mrs Pargeter's, but it's real.{endif} {if claims_manner = generous}Last night you would have given it a Finger, and not the little one either.{else}You have been careful not to round it up.{endif}

Now, at about four in the morning, it's opening nicely, with light behind it. You have waited your whole career for a really clear example.

It admits a cat.
*die A stroke; natural settlement
