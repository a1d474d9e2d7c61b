---
id: illness_envelope
title: Two Beans
age: 33-44
requires: frail >= 5 && !doctor_gone
weight: 100
topics: illness
requires: !mother_gone
---
*use
    bernie_gone
    doctor_gone
    drinking
    frail
    ill
    job
    lal_gone
    mother_gone
    partner
    tadek_gone
    character bernie
    character lal
    character mother
    character tadek
    place town
*enduse

*declare
    character doctor { name: Dr Sandhu, pronouns: she_her, role: "your doctor", gone: doctor_gone }
    enum illness_told { family, everyone, nobody }
*enddeclare

You only came about your ankles. {doctor} presses one with her thumb, and you both watch the dent stay there.

That was a fortnight ago. Now she has the results, and has turned over the envelope they came in.

"Long version or true one?"

She draws two beans. She shades in most of one, and then, checking the letter, rather more of the other. "That's what's gone. It doesn't come back. You'll manage on the white bits for some years, then it's a machine, then with luck it's somebody else's. {if job = nurse}You've nursed it, so don't make me do the voice.{elseif drinking = heavy}It isn't the drink, oddly. The drink is doing something different, on another envelope.{else}You didn't do anything. People like to have done something.{endif} Meanwhile, no salt."

You both look out of the window, at {town}. A lorry goes by with some blowing off the top.

"I know," she says. "Try not to lick anything."

*set: ill
*effects: VIT-4, HAP-2

She lets you keep the drawing. On the bus it occurs to you that for the moment only two people know, and one of them has already gone on to a verruca.

> Tell them at home
    *if partner = tadek && !tadek_gone
        {tadek} reads the envelope and nods, like a man whose train has come in. At midnight you hear him downstairs, making the same soup five times without salt until he gets one that tastes of something.
    *elseif partner = bernie && !bernie_gone
        {bernie} asks what the pass mark is. She is at the hospital by eight with her sleeve rolled up, and when they tell her she is the wrong blood group she demands to resit.
    *elseif partner = lal && !lal_gone
        {lal} says nothing useful and goes out to look at the canal. Next day there is a note in your sandwich, where the ham used to be. It says STAYING, and has been underlined with mayonnaise.
    *else
        You tell {mother}, who takes the envelope to the window and says it's a very poor likeness. She rings at six next morning to say she has been awake going over what she ate when she was carrying you.
    *endif
    *set: illness_told = family
    *effects: HAP+2, WIL-1
> Tell everybody, and get it over with
    You mention it at the butcher's, which takes care of it. By the weekend people have begun tilting their heads. You are given a crystal, a leaflet, and the full story of what happened to somebody's brother-in-law.

    Lionel Thrupp, who is treasurer of things, crosses the road specially. "Cheer up," he says. "It might never happen." You say that it has. "That's the spirit," says Lionel.
    *set: illness_told = everyone
    *effects: CHA+2, HAP-1
> Put the envelope behind the clock
    You say you have gone off crisps. You say it's these socks. It turns out that you can be tired for years in plain sight, provided you yawn and blame the weather, and it is rather restful to own something nobody has an opinion about.

    Lionel Thrupp, who is treasurer of things, stops you outside the bank to say that you look like death and should try a caravan.
    *set: illness_told = nobody
    *effects: WIL+2, CHA-2
