---
id: lal_blackthorn
title: Blackthorn
age: 24-33
weight: 90
requires: (partner = lal || lal_friend) && !lal_gone
---
*use
    lal_friend
    lal_gone
    partner
    character lal
*enduse

*declare
    flag lal_promised
*enddeclare

There is a blackthorn by the gasworks that you have begun to think of poisoning. Every March it comes out, and {lal} starts standing at windows and buying rope.

This year you have helped carry the coal aboard, and have noticed, under the side bed, a pair of men's carpet slippers, size twelve, and a box of the kind of mints that nobody buys for themselves. Lal takes a six. Lal sees you see.

"You can ask," they say. "I've never told you a lie, I couldn't keep it in order. Only if you ask I'll answer, and then you'll have it all summer, on your own, with the long evenings."

The engine is already going. It sounds like someone slowly beating a carpet.

> Say that you will never ask, and mean it
    Lal looks at you for so long that the boat drifts out to the end of its line.

    That week you find a note in the flour. _You are the best one I know._ There is one in the marmalade, in greaseproof, and one in July, rolled up inside a stick of macaroni, which must have taken an evening. You learn to eat slowly, and to cut things in half first. You learn that you like June on your own, and go to bed when you want, and feel a bit of a fraud when people are sorry for you.
    *set: lal_promised
    *effects: WIL+2, INT-1
    *remember Promised never to ask where Lal went
> Ask
    "So he's standing in the lock with the ladder," says Lal, "and of course by then I'd said I'd stay to lunch."

    You say you would like it from the beginning.

    They try. You can see them hunting for the end with a thumbnail. What you get, before the gap is too wide for talking, is that there is a person, that he was there before you were, and that he knows about the winters and has never asked either.

    "What's he _like_?" you shout.

    "Punctual!" calls Lal, going under the bridge.

    You have that all summer.
    *effects: INT+2, HAP-3
