---
id: childhood_coin_trick
title: Uncle Marvo
age: 5-9
weight: 30
---
*use
    coin_trick
*enduse

You have been put on the floor at the side, because of what happened with the jelly, and from the side you can see the coin. Everybody else at the party thinks it has gone. It hasn't gone. It is stuck in the meat of Uncle Marvo's other hand, which is hanging by his leg, pretending to be tired.

You breathe in.

Uncle Marvo bends down as if to look for the coin in your ear. He smells of cough sweets and rabbit. "I've four more of these today and a bad back," he says, without moving his smile. "Keep it shut and I'll show you how, after."

> Keep it shut
    It is like holding a sneeze for twenty minutes. The coin turns up in an orange.

    Afterwards he sits on the stairs with his shoes off and folds your fingers round a penny. "Now look at the empty hand. Really look. Be sorry it's gone. They'll look where you're sorry."

    You drop it until he starts putting his shoes back on. The last time, you look at the empty hand so sadly that you wonder, for a second, where the penny is.
    *set: coin_trick = learned
    *effects: CHA+3, WIL+1, HAP-1
    *remember Learned to vanish a coin from Uncle Marvo
> "It's in his other hand!"
    It is. He opens the hand and shows them. You wait to be thanked.

    The birthday girl starts to cry, and it spreads. Somebody asks if the rabbit is just a rabbit, then. Uncle Marvo does the rest of the act quite fast, facing you, and at the end everybody gets a balloon dog and you get a balloon.

    "It's a worm," he says.

    But it _was_ in his other hand. All the way home you look at people's other hands.
    *set: coin_trick = exposed
    *effects: INT+3, CHA-3
    *remember Saw through Uncle Marvo, and said so
