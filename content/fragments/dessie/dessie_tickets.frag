---
id: dessie_tickets
title: One Night Only
age: 14-18
requires: friend_lot = 1 && !dessie_gone
weight: 70
---
*use
    friend_lot, dessie_gone, dessie_backed, dessie_lion, money
    character dessie
*enduse

"They've been held up," says {dessie}. "Fog."

It is ten past eight on a clear night. On the other side of the curtain, in the Drill Hall, are three hundred people who have paid to see the Velvet Undertakers, currently number three in the charts. Dessie is the drummer's cousin. He said so in March, to cheer up a girl whose rabbit had died, and she told somebody, and then it seemed rude not to print tickets.

"Dessie. Do they know about it?"

"Not as such."

The money is all there, in a bucket. It has never crossed his mind to keep it. He has also brought four wigs, four pairs of dark glasses, a record player and his mother's ironing board, which from the front, he feels, is an organ. Two lads from the brickworks have agreed to be the rhythm section. He is holding the fourth wig and not quite looking at you{if dessie_lion = punctured}, because he has not forgotten the coke heap{elseif dessie_lion = backed}, because you did once meet a lion for him{endif}.

They have started stamping. Plaster is coming down.

> Put on the wig
    *if random(20) + CHA >= 60
        He has had all the bulbs taken out but one. You mime the whole of side one with your back to the audience, which is thought very advanced, and during the interval, while the record is turned over, a girl faints.

        There are people in Ollerwich who will tell you all their lives that they saw the Undertakers at the Drill Hall, and that the band was never as good again.
        *effects: HAP+4, CHA+1, INT-2
        *remember Played the Drill Hall as one of the Velvet Undertakers
    *else
        It goes well until the record sticks. The four of you, being professionals, stick with it. You do the same half-bar, with the same toss of the head, for a minute and a half, and then the first chair arrives.

        You leave by the coal chute. "They were a lovely audience up to then," says Dessie, in the dark, holding his tooth.
        *effects: VIT-3, CHA-1, HAP+1
        *remember Was chased out of the Drill Hall in a wig
    *endif
    *set: dessie_backed += 1
> Send him out to tell them
    You say that you will stand next to him and hold the bucket, but he has to say it.

    He goes through the curtain. He says, "There's no group. I made it up. I just thought it'd be nice if there was." It is the only time you have heard him do it, and his voice is quite different, flat and rather old.

    They queue for their money in silence. Afterwards he is sick in the yard. "Don't make me do that again," he says. "It's like having no skin."
    *effects: WIL+3, HAP-3
> Set off the fire alarm
    Everybody is out in four minutes. You refund them in the street, and make up the float from your own savings, since Dessie has let thirty in free.

    By Monday he has it that the band were in the building, tuning up, and that he carried the singer out over his shoulder. You were there too. You were marvellous, apparently, though you lost your head a bit.
    *set: money -= 1
    *effects: INT+2, WIL-1
