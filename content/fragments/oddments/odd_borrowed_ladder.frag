---
id: odd_borrowed_ladder
title: Provenance
age: 42-60
requires: odd_lot = 2
---
*use
    odd_lot
    partner
    child_born_at, child_gone, children
*enduse

Mr Sumner from over the road would like his stepladder back. He is sorry to mention it. It has been fourteen years.

You have thought about that ladder most days. For the first month you hadn't finished with it. Then it had been a month, and you would have had to say something; then you got paint on it. Since then you have been going to the shops the long way. You missed his wife's funeral because of that ladder.

And you haven't got it. You lent it, six years ago, to a woman you hardly know.

*if partner = tadek
    "I told you at the time," says Tadek, from behind the door, where he has been since he saw who it was. "Never go up anything."
*elseif partner = bernie
    "Tell him we gave it back," says Bernie, out of the side of her mouth. "Look him in the eye. I'll say I drove."
*elseif partner = lal
    It was Lal who said that she seemed a person who needed a ladder.
*endif

> Go after it
    She has to sit down. She lent it to her brother-in-law, and has not been able to face him since. The brother-in-law, who moved house to avoid her, passed it to a curate. By Saturday there are five of you in the car, not speaking, and the curate is directing you down a street that seems familiar.

    It is your own, and he stops you over the road. Mr Sumner comes to the door and sees the curate, and his hand goes to his throat.

    "I've been meaning to bring it round," he says. "I got paint on it."
    *effects: HAP+3, VIT-1
    *remember Traced a stepladder to its source
> Buy a new one and distress it
    You spend a weekend beating it with a chain and flicking it with magnolia. You leave it out in the rain. It is the nearest you have come to art.

    Mr Sumner goes over it rung by rung. His was wooden, and this is aluminium.

    "It's worn well," he says. You say you have tried to look after it. From then on you go to the shops the short way, and he, you notice, has started going the long.
    *effects: WIL-1, HAP+1, INT-1
> Send Josie to the door
    *requires: children && !child_gone && age - child_born_at >= 10 && age - child_born_at <= 19
    You listen from the stairs. She asks whether he has anything in writing. She explains that after six years a claim lapses, and that technically he has been storing a ladder on your premises, but that she doesn't think the family will press for it.

    He goes home and comes back with a jar of chutney. She keeps a third.
    *effects: HAP+2, CHA-2
> Say that you haven't quite finished with it
    "No, no," says Mr Sumner. "No hurry." He backs down the path with his hands up. You both know that he will never be able to ask again, and that you have spent something that you were saving for a real emergency.
    *effects: WIL+1, CHA-2, HAP-1
