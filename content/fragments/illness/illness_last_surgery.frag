---
id: illness_last_surgery
title: The Long Version
age: 66-71
requires: played:illness_envelope && !doctor_gone
weight: 70
topics: illness
---
*use
    doctor_gone
    illness_donor
    illness_matches
    character doctor
*enduse

{doctor} is retiring on Friday, and has booked you a double appointment, which she has never done for anything medical. The skeleton has a luggage label on it.

She does your blood pressure out of habit. Then she gets your file, and shakes it, and out come the envelopes, decades of them. Laid along the couch in order, they make a sort of film. The beans get darker and darker. {if illness_donor}Then there is a third bean, low down, to which she has given Lionel Thrupp's moustache.{else}Then there is a box with a plug, and a long run of mules.{endif}

"I gave you till fifty-five," she says. "I had a bet with the consultant. I've been paying him a bottle of sherry a year, and now he's dead and I'm paying his widow."

{if illness_matches = collected}She asks if you have got through Mr Abara's matches. You are about a fifth of the way.{elseif illness_matches = lost || illness_matches = kept_score}She says the Tuesday school is still going, and that somebody who never met you is paying off your matches.{endif}

There are fourteen minutes left. She turns over a fresh envelope and clicks her pen.

> Ask, for once, for the long version
    She stares. Nobody ever has.

    It begins with fish. It is about how everything that crawled out of the sea had to bring some with it, and keep it at the right strength, day and night, and how a million little knotted threads on each side do nothing but taste you and adjust. She uses both sides and starts on a gas bill. She is pink. The receptionist knocks twice.

    "It's the best thing in the body," she says. "The heart's just a _pump_. I've been wanting to tell somebody since I was twenty-three."
    *effects: INT+3, VIT-1
    *remember Asked Dr Sandhu for the long version
> Ask how long you have got
    She writes a number, seals it in the envelope, and signs across the flap. "I was wrong last time," she says. "Open it when you've beaten it."

    You ask how you will know. She says that's not a medical question. It goes behind the clock, and you dust round it.
    *effects: WIL+2, HAP-2
> Take the pen and ask how she is
    She starts to say something brisk. Then she turns the envelope round to you and tells you what to draw: a hand, with the thumb going. You are no artist, but the wobble is about right.

    "Eighteen months ago," she says. "I noticed on a pancreas."

    You ask whom she has told. She says you, and that it's a stupid system, and how did you ever manage?
    *effects: CHA+2, HAP-2

The new doctor has a screen, and turns it so that you can both not understand it.
*set: doctor_gone
