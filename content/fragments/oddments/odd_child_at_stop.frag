---
id: odd_child_at_stop
title: A Fellow Traveller
age: 34-52
requires: odd_lot = 3 || ran_away = bus || ran_away = turned_back
---
*use
    odd_lot
    ran_away
*enduse

The only other person at the 41 stop is about seven. She has a pillowcase with some corners in it, and a guinea pig in a colander.

"Is this the right side for Canada?" she says.

It is getting dark. You ask, as one traveller to another, what has happened, and she says they have had a baby and they are keeping it.

> Ask whether she has packed a tin opener
    *requires: ran_away = bus || ran_away = turned_back
    She looks in the pillowcase. She takes out a tin of rice pudding and turns it over, and you watch it dawn.

    You tell her about the peaches. {if ran_away = bus}You tell her that you got all the way, and the sea was out, and you had to hit them on a railing.{else}You tell her that you only went back for a minute, and that you are still meaning to go.{endif} She hears you out with pity. Then she lets you carry the colander as far as her gate.

    "I'm only getting the opener," she says.

    You say you know.
    *effects: HAP+2, WIL-1
> Tell her Canada won't take guinea pigs without a form
    *if random(20) + CHA >= 58
        It has to be signed by a parent, you say, and takes twelve years. You draw one up on the back of a receipt. She carries it home in front of her, and a door opens in Pump Street before she gets to it, and a man runs out in his socks.
        *effects: CHA+1, HAP+1
    *else
        She thinks about this, and gives you the guinea pig.

        Her mother arrives at a run to find a stranger holding the family pet and apparently seeing her daughter off. It takes a good while to explain, and you miss your bus.
        *effects: CHA-2, HAP-1
    *endif
> Wait with her, and let three buses go
    None of them is the Canada one. After the third she leans on your arm, to rest the guinea pig. When her father comes round the corner, grey in the face, she tells him she has been keeping you company, because you seemed not to have anybody.
    *effects: WIL+1, HAP-1
