---
id: away_stone
title: The Spelling
age: 63-75
requires: played:away_summer
weight: 60
topics: bereavement
---
*use
    money
    away_reclaimed
    away_terms
    away_swore
*enduse

A man rings from Vlissegat to say that you have died. It was on Sunday, in the garden, and you did not suffer. He is one of your twin sons. It takes you a moment to get from there to an eel house, and a washer-up, and a permit with your name on it lying under the vinegar.

{if away_reclaimed}"The council gave my {you.father|mother|parent} another name, after the trouble, but it never took. We said yours at home, with the curtains shut."{else}"We have known for years, of course. My {you.father|mother|parent} talked when asleep, and it was not English."{endif} He is ringing because the mason is waiting. There was an envelope in the {if away_reclaimed}bureau{else}cap{endif}, with your number on the outside, and inside a name that none of them has ever seen. It has five syllables and a mark over one letter like a small hat. Underneath is written, _Ask which. It is not up to me, I only borrowed it._

{if away_terms = friends}You have all the letters, in boot boxes, and there is one of yours in the post now, about moss.{elseif away_terms = rent}The rent is paid up to the end of March.{elseif away_terms = silence}You never did answer. You have eaten a great many eels.{endif} {if away_swore}Under the law of that country, he adds, you have no standing in the matter, being nobody.{endif}

> "Put mine. It was earned."
    They send a photograph. It is a good plain stone, dead level, with your name and your date of birth, and under that a word meaning _Reliable_.

    You keep it on the mantelpiece. When people ring up to sell you things, you offer to send them a copy.
    *effects: HAP+1, WIL-2, CHA+1
    *remember Was buried in Vlissegat, some years in advance
> "Put the real one."
    He doesn't know how to say it, and neither do you. You try it back and forth along the line, leaning on a different syllable each time, until one of them makes him stop.

    "That is what the cat was called," he says. "All the cats. We thought it was a word for cat."

    Your own name feels a size too large for some weeks, like a bed.
    *effects: HAP-3, WIL+1
    *remember Gave a dead bridgemaster back a name with five syllables
> "Put both. I'll pay for the extra letters."
    *set: money -= 1
    It is charged by the letter, and the hat counts as one. Visitors to the cemetery take it for a married couple, who died on the same day.

    In December an eel comes. The twins have found your address on a list headed _Eel_, and do not know how to stop it, or do not want to.
    *effects: HAP+1, VIT-1
