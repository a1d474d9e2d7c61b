---
id: alhambra_last_bars
title: Don't Wait Up
age: 77-88
requires: obsession = alhambra
weight: 140
---
*use
    alhambra_answer
    heard_band
    obsession
    place ballroom
*enduse

The county archivist has come about your index cards. She had been told there were some. She stands in the door of the back bedroom, where the shoeboxes have brought the floor down two inches on their own account, and says that the county could take a representative sample.

"Of what?"

"About six," she says.

It is while she is choosing that she finds the envelope. {if alhambra_answer = published || alhambra_answer = kept || alhambra_answer = unasked}It came from a solicitor in Morecambe, the winter your eighth bandsman died, and you filed it under P without your glasses on.{else}It came with a job lot from a house clearance in Morecambe, and you filed it under Miscellaneous, which is a whole wall. You never did find your eighth man; this is signed by some woman called Pask.{endif} Inside is a drum part, in pencil, tide-marked. It is the number the band was playing when {ballroom} went down, and it goes on past the place where everybody stopped. Somebody has written the tune in over the top. There are sixteen more bars.

{if heard_band = told || heard_band = kept_secret}You have been stuck on those four climbing notes since you were small enough to lie on a plank. {endif}You cannot make out the pencil. The archivist has Grade Five clarinet, and it is in the car.

> Have her play it, here, now
    She stands among the boxes with the page propped on CYMBAL to DAMP. It goes along nicely. It climbs four notes.

    Then it comes down the same four notes, and goes along a bit more, and ends.

    "It's not very good, is it?" she says.

    "No," you say. It is like finding out that the Sphinx is called Norman. You laugh until she asks if there's a tablet you should be having, and then you have her do it again.
    *effects: HAP+3, INT-1
    *remember Heard how the Alhambra's last foxtrot ends
> Get the silver band to finish it, at the lake
    *if random(20) + CHA >= 58
        They do it on a Sunday evening, from the bar where it broke off, without any introduction. It takes under a minute. Two or three people walking dogs put an arm round whoever is nearest.

        You have had yourself lowered on to the anglers' plank, with your ear to the wood. You are asked afterwards whether you heard anything, and say that it is none of their business, but that it was about time.
        *effects: HAP+3, VIT-3
        *remember Had the Alhambra's last foxtrot played to the end
    *else
        They can do you a Thursday in November, four of them, all basses. It sounds like furniture being moved in another part of a hotel. You get a chill that lasts until March, and a bill for the minibus.
        *effects: VIT-4, HAP-1
    *endif
> Put it back in the envelope
    You ask her to include it in the six. She says, don't you want to know? You say you are saving it.

    When she has gone you make out a card, ENDING, THE, _see County Record Office_, and spend a contented evening deciding whether that goes under E or T.
    *effects: WIL+2, HAP-1
