---
id: $ID
title: $TITLE
age: 8-12
---
# Lines like this one are comments. Change everything below to suit your story.

# A local belongs to this fragment alone. To read a fact that another fragment
# shares, list it between a `*use` line and an `*enduse` line.
*declare
    local flag owned_up
*enddeclare

The ball goes over the fence, and something on the far side breaks.

> Knock next door and own up
    *set: owned_up
    *if random(20) + CHA >= 60
        It was a pot she never liked. You leave with the ball and a biscuit.
        *effects: HAP+2
    *else
        You leave without the ball.
        *effects: HAP-1, WIL+2
    *endif
> Go indoors, quietly
    *effects: WIL-1

{if owned_up}She nods to you in the street now.{else}You use the other pavement for a year.{endif}
