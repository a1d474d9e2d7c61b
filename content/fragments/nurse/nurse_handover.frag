---
id: nurse_handover
title: Handover
age: 57-66
weight: 100
requires: job = nurse && !retired
---
*use
    character clive
    job, retired, clive_gone, nurse_chart, money
    partner
    convicted
*enduse

Your last night. Long Bath has been drained and made into an atrium{if !clive_gone} by the Chief Executive, {clive}, whom you remember as a porter, losing people in the lift{endif}. There is a cake in the fridge with your name on it, next to a specimen, also with your name on it, because the label printer is stuck.
*set: retired
*if convicted
    Your pension has been docked for the time in prison and the time in the laundry, and the lump sum comes to about what the cake did.
*else
    *set: money += 1
*endif

At ten past four you find the new staff nurse, Tobiah, standing in the drug room with the light off. He has given Bed Two's tablets to Bed Three. You go and look at Bed Three, who will have unusually clear skin and is otherwise fine.

Nobody knows. There is a screen for reporting it, and he's on his final warning, for a thing that was really the rota's fault. He is twenty-three. He has been on for nine nights.

{if nurse_chart = owned}You know to the penny what owning up costs.{else}You know how long the other thing lasts.{endif}

> Put it in under your own name
    They can hardly sack you before seven. He says he can't let you, in the voice of someone who is going to.

    "You'll hate me in about five years," you tell him. "Don't send money."

    It means a disciplinary letter, {if convicted}which goes in the file with the rest. There was never going to be a long-service badge.{else}which arrives in the same post as your long-service badge.{endif}
    *effects: HAP+3, WIL-1, CHA-1
    *remember Took the blame for someone else's mistake, on the last night
> Sit with him while he reports it
    You tell him about a one that looked like a seven. He is the first person you have told it to as a story, with a beginning. Then he types, and you make him put in the nine nights, and you add a page of your own about the rota that is still being photocopied.

    He keeps his job, just. He doesn't come to the presentation.
    *effects: WIL+2, HAP-1
    *remember Spent the last night of a nursing life on a form

At seven you give the report, bed by bed, and the day staff write it on their hands. Then you go home and lie down in broad daylight, as you will for the rest of your life, never having got the knack of the other way.

*if partner = tadek
    Tadek is up. He has cooked at midnight for forty years so that there would be something keeping warm. "Now I suppose we shall have to meet," he says.
*elseif partner = bernie
    Bernie is on the bed in her shoes, with the keys. "Anywhere you like," she says. "In your own time." You are asleep before she has finished.
*elseif partner = lal
    Lal has left a sandwich by the bed, and you bite with care. _All those winters I was the one who stayed in at night. Fancy that._
*endif
*effects: VIT-2
