---
id: odd_angel_again
title: The Angel
age: 24-38
kind: milestone
requires: nativity = spoke || nativity = froze || nativity = improvised
requires: chance(15) || age = 38
---
*use
    nativity
*enduse

The traffic warden writing out your ticket has a cold. She looks at the bicycle, and the railings, and then harder at you.

"Secod Pillar," she says. "I was the Angel." She lowers the pad. "Ad what did _you_ do?"

> "I only looked."
    {if nativity = froze}It has taken you all these years, but it's out. She says that she has never felt that play was properly over, and tears up the ticket.{elseif nativity = improvised}"Is that all?" she says. "Do dog on a roof?" You do her the dog. She tears up the ticket.{else}You have not lost it. A man going by says "Aye." She tears up the ticket.{endif}
    *effects: HAP+2, WIL-1
> Say that she must be thinking of someone else
    "{if nativity = froze}You dever did dow it{else}It wedt to your head{endif}," she says, and does you for the back lamp as well.
    *effects: WIL+1, HAP-1
