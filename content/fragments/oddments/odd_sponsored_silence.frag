---
id: odd_sponsored_silence
title: Sponsored Silence
age: 12-16
requires: odd_lot = 1 && !father_gone
weight: 10
requires: schooling != truant
---
*use
    schooling
    father_gone
    odd_lot
    character father
*enduse

It is for the lifeboats, at so much an hour, and most people are out by morning break. You go home still at it. You point at the potatoes.

On the second day you notice that if you leave a gap, people put things in it. The dinner lady tells you she has never liked children. A prefect tells you about his feet. On the third evening {father}, who is doing something to a plug, tells you without looking up that he once very nearly went to New Zealand, and had the ticket, and still has it.

Your sponsors have begun coming to the house. One of them is on a pension.

> Stop now, with "Why didn't you go?"
    It comes out as a croak. "Go where?" he says. "Pass us that screwdriver."

    He never mentions it again. The lifeboats send a badge.
    *effects: CHA+1, HAP-1
> Keep going, and see what else comes
    You last nine days, and learn more than is good for you about nearly everybody. What ends it is a drawing pin. For some years afterwards, there are adults who colour slightly when you come into a shop.
    *effects: WIL+2, INT+1, CHA-2
    *remember Said nothing for nine days, for the lifeboats
