---
id: odd_lift_attendant
title: Instructions to Saturday Staff
age: 14-19
weight: 10
requires: odd_lot = 2
---
*use
    odd_lot
    place lift
*enduse

You have a Saturday job in the kiosk at {lift}. The last person has left a card.

_1. It is 50 ft. It is Victorian. It is not for sale. The toilets are behind you._\
_2. The water does not fall out because it is in a tank._\
_3. A tank with a boat in weighs the same as a tank without. Do not try to explain this. A man hit Sheena._\
_4. The choc ices at the bottom are from before._\
_5. At ten to four a lady in a green hat will ask if the_ Marigold _has come down yet. Say "Not yet, Mrs Abbott."_

At ten to four there is a green hat at the hatch. You have had time to look in the old ledgers. The _Marigold_ went up thirty-one years ago, with a Mr Abbott and a barmaid.

> "Not yet, Mrs Abbott."
    "Good," says Mrs Abbott. She moves her shopping bag to the other hand, and you see that there is a half-brick in it.
    *effects: HAP+2, WIL-1
> Tell her, gently, that you don't think it is coming
    "They've to come down some time, love," she says. "It's a dead end up there. I've got the map."

    She buys a choc ice, one from before, and eats it on the bench, watching the top gate like a cat at a skirting board.
    *effects: INT+2, CHA-1
