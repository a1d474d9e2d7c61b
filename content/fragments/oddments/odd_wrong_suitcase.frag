---
id: odd_wrong_suitcase
title: Somebody Else's Week
age: 45-60
requires: odd_lot = 2
---
*use
    odd_lot
    partner
*enduse

It is the same suitcase as yours in every respect until you get it open, on the bed, in a hotel by a lake, where you have come for a week on your own to be quiet.

It belongs to somebody of your size. After that the resemblance ends. There is a white suit. There is a pair of two-tone shoes, a silk dressing gown with a heron on it, a tin of small black cigars and one castanet. There is nothing for if it turns cold.

The coach company says that it will look into it, and that you should hear within ten working days. You have the clothes you travelled in, and on the coach a child was sick on them.

*if partner = tadek
    You ring home, on the machine that types it out for Tadek. SOMEBODY HAS YOUR PYJAMAS, it says, after a while. I HOPE HE IS STRONG. WHAT PITCH IS THE CASTANET.
*elseif partner = bernie
    You ring home. "What's the other one got of yours?" says Bernie. You go through it. "So we're _up_," she says.
*elseif partner = lal
    The worst of it is that Lal had put something in your sandwiches for the Wednesday, and a stranger is going to read it.
*endif

> Wear it all
    You go down to dinner in the white suit, keeping close to the wall, and are given the table in the window. By Tuesday you have been asked to settle an argument about Lisbon. You find that you have a different walk, and don't care for the soup, and say so. On Thursday a retired colonel's wife tells you that she has known people like you before, and that you never stay.

    The cases are exchanged at the depot. The other party is waiting there in your cagoule, looking rested, and says that it has been wonderful: nobody has spoken to them all week.

    They keep the cagoule. You keep the castanet.
    *effects: CHA+3, HAP+1, WIL-2
    *remember Spent a week by a lake as the owner of a white suit
> Wash your own things in the basin, and stay in until they dry
    It takes until Wednesday. You sit at the window in a bath towel, with the case shut and on top of the wardrobe, and have the quiet that you came for. There is a great deal of it.

    On the last night you get the dressing gown down, just to see, and stand on the balcony in it for as long as it takes to not enjoy a cigar. Somebody on the terrace looks up and raises a glass. You step back behind the curtain.
    *effects: WIL+2, HAP-2, CHA-1
> Go through the pockets for an address
    You find four, in different names, and a hotel key, and a note that says _Not Thursday, he knows._ You spend the holiday in the telephone box in the lobby, trying to warn somebody. It is Thursday when you get through, and a man answers, and says, "So it's you."

    You come home a day early, by a different route.
    *effects: INT+1, HAP-1, WIL-1
