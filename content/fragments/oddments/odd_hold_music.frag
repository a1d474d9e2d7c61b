---
id: odd_hold_music
title: Your Call Is Important
age: 46-60
requires: heard_band = told || heard_band = kept_secret
kind: milestone
requires: chance(15) || age = 60
---
*use
    heard_band
    place flash
    partner
*enduse

You are ninth in the queue for the water company, with the telephone on your shoulder and a colander in your hand, when you notice what they are playing.

Saxophone. Piano. Someone doing something soft to a drum. It goes along nicely, climbs four notes, and starts again.

You last heard that through a plank, at {flash}, with one ear green. {if heard_band = told}You hummed it in the kitchen and stopped the potato peeler.{else}You said you had fallen over.{endif}

*if partner = tadek
    Tadek has stopped with the salt in his hand. He can't hear a note, but he can see your foot. "Foxtrot," he says. "Who is dragging? Somebody is playing in a wet coat."
*elseif partner = bernie
    "You've gone the colour of a candidate," says Bernie, and takes the colander off you, as she would the wheel.
*elseif partner = lal
    Lal once told you never to moor at the north end, because you get no sleep for the last waltz. You had taken it for the middle of some other story.
*endif

You are fourth. You are second.

"Thanks for holding, you're through to Kyle."

> Ask Kyle what the music is
    He goes away and asks. "We don't have music," he says. "It's meant to be just beeps. Sometimes you get a bit of damp on the line." He asks whether there is anything else he can help you with today.
    *effects: INT+1, HAP-1
> Ask to be put back on hold
    He says nobody has ever wanted that, and he'll have to put it down as a complaint.

    You get another fifty minutes, sitting on the stairs. Towards the end you are almost sure that you can hear feet.
    *effects: HAP+2, WIL-1
