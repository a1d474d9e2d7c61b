---
id: odd_whist_sharp
title: A Quiet Hand
age: 70-88
weight: 25
requires: mum_nans_cards = kept || mum_nans_cards = confessed || (mum_nans_cards = buried && odd_lot = 3)
---
*use
    odd_lot, mum_nans_cards
*enduse

There is a new woman at the Tuesday whist, a Mrs Winnick, who has won the chicken five weeks running. She has a dear little face and a hearing aid. She deals very slowly, on account of her arthritis, and her thumb lingers on each card like someone reading a love letter on a bus.

You are probably the last person in England who knows what that thumb is doing. Nan showed you, from her deathbed, on the queen of spades.

When the pack comes round to you, there they are. She uses a finer needle.

> Bring Nan's cards next week, and offer to deal
    *requires: mum_nans_cards = kept
    *effects: HAP+3, WIL-1, VIT-1
    You were supposed to bury them. The elastic band has perished, but the pinpricks are as fresh as paint.

    Mrs Winnick picks up her hand, and you see her go still. Then she begins to read it. Within three tricks she has the whole system, and you play out the evening with fifty-two cards in effect face up, the only honest game either of you has had in years.

    "Who was she?" she says, over the urn. "She had a beautiful touch."
    *remember Played Nan's marked cards one last time
> Rub hand cream into the pack
    *if random(20) + INT >= 60
        *effects: HAP+2, CHA-1
        It fills the holes nicely. She goes down by eight tricks, smelling of lavender, with her thumb going like a man looking for a light switch.

        You win the chicken. You do not much want a chicken.
    *else
        *effects: CHA-2, HAP-1, INT-1
        You overdo it. At the first shuffle the pack leaves your hands like a fish and goes all over the hall, and it is while they are picking it up that somebody notices the holes, and remembers whose grandchild you are.

        Mrs Winnick says that she is sure there is some explanation. She is very good about it.
    *endif
> Have a look at her shoes
    *effects: CHA+1, WIL-1, INT-1
    They have been inked, where the colour has gone. Her coat has been turned. {if mum_nans_cards = confessed}Ida Crimes told you once how this is done, in the hall, with one glove off.{else}It occurs to you to wonder who else, in Nan's day, had thumbs.{endif}

    You feel your way along your hand until you come to the ace, and throw it away. Across the table old Mr Lamb, who was a safe-maker, is doing the same.
    *remember Lost at whist, with some skill
