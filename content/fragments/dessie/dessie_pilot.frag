---
id: dessie_pilot
title: First Officer
age: 22-32
requires: friend_lot = 1 && !dessie_gone
weight: 60
---
*use
    friend_lot, dessie_gone, dessie_backed, dessie_wife, job
    character dessie
*enduse

{dessie} is in love, and works at the carpet warehouse, and Marguerite knows only the first of these. She thinks that he flies the Lisbon route.

It has been going on for fourteen months. He has a cap. He gets up at four to be seen leaving, sits in the warehouse car park until nine, and brings her back small wrapped soaps. Now she has asked to meet someone from work, so you are coming to Sunday tea as his co-pilot{if job = miner}, straight from a week spent five hundred feet under the ground{elseif job = undertaker}, in the only dark suit you have, which smells of lilies{elseif job = none}, which is the first position you have held{endif}.

She is a calm, wide-browed woman who does the wages at the dairy. There is ham. Dessie describes a thunderstorm over Biscay, using the cruet, and he is so happy, and so good at it, that you put a hand on the table to steady yourself.

Then he goes out to see to the kettle, and she turns to you.

"He's asked me to marry him," she says. "You sit next to him all day. Is there anything I should know?"

> Say that he is the finest pilot you have ever flown with
    It is even true.

    "Good," says Marguerite. "That's what I hoped you'd say." She leans over and picks something off your sleeve, where he clapped you on the arm, and lays it on the side of her plate. It is a tuft of oatmeal twist pile.

    "I got my stair runner there," she says. "He was hiding in a roll of it. You're not to tell him, he'd have to stop, and I do like hearing about Lisbon."

    At the wedding there is a telegram from the control tower. You didn't send it and nor did he.
    *set: dessie_backed += 1, dessie_wife = married
    *effects: HAP+3, WIL-2
    *remember Was co-pilot to a carpet salesman
> Tell her about the carpets
    You do it quickly and quietly. She nods.
    *if random(20) + CHA >= 61
        *set: dessie_wife = married
        You add that he has never told a lie in order to get anything; that he does it as other people bring flowers.

        "I know what he is," she says. "I do wages. I wanted to see whether he had one friend who'd tell me." When Dessie comes back with the pot she asks him to do the thunderstorm again, and they are married in May.
        *effects: WIL+2, INT+1
    *else
        *set: dessie_wife = lost
        "Oh, I knew," she says. "But now I've been _told_."

        And she is right, it is no good after that; she can't get her face to do it. He sees as much from the doorway, with the teapot in his hand. She posts back the soaps. He tells people that she was lost over the Azores, and he never says a word to you about it, and for a year he gives you the smaller half of things.
        *effects: HAP-4, WIL+1
        *remember Grounded Dessie Mottram
    *endif
> Go and help with the kettle
    *set: dessie_wife = lost
    You shut the kitchen door and tell him that he has until it boils to think how he is going to say it.

    He stands and watches it. He nods several times. Then he says that he will just get some air, and you see the cap go past the window, and over the back fence, and away along the tops of the allotments.

    You have to go back in and finish the ham. You tell her he has been called out to an emergency in Portugal. "Yes," says Marguerite. "I thought he might be."
    *effects: HAP-2, CHA-1, WIL+1
