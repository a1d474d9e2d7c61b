---
id: council_chain
title: Nine Pounds of Gilt
age: 53-61
requires: mayor
weight: 60
---
*use
    council_twinned
    gails_blame
    mayor
    money
    spare_coat
*enduse

*declare
    enum council_chain_end { replica, confessed, redeemed }
*enddeclare

You pawned the mayoral chain in January, during your latest turn in it. {if money <= 3}You would like it understood that only some of it went on your own gas bill. The rest{else}It seemed quicker than a committee. The money{endif} went on a boiler for the old people's flats, which the County had promised for the spring after next. You have got through five months of engagements by saying that it is being cleaned, and by wearing a very large scarf.

Now a minor royal is coming on Friday to open a roundabout.

The ticket is in your shoe. The sum on it has grown in the dark, like rhubarb. Mr Ince, the Town Clerk, has put his head in twice to say that he has laid out the velvet cushion, and that it looks very bare.

> Make one
    *set: council_chain_end = replica
    Two dozen bath plugs' worth of chain, sprayed, and the lids of eighteen jars of piccalilli. {if council_twinned}It is held together with glue from your twin town, and could tow a bus.{else}The borough arms are done in nail varnish, from memory.{endif}

    *if random(20) + CHA >= 58
        The royal person bends and goes over it with an eye that has seen a great deal of regalia. "Ours are mostly that," she says. "Does yours bring you out in a rash?"

        Every mayor after you wears it. They all say how light it is.
        *effects: HAP+2, WIL-2
    *else
        It is a warm day. As you bow, the wasps find it. The photograph of you going over the roundabout with your robe up is used for years afterwards, whenever a newspaper has a piece on local government.
        *effects: CHA-2, VIT-1
    *endif
    *remember Met royalty in a chain made of jar lids
> Tell the full council
    *set: council_chain_end = confessed
    {if gails_blame = let_her}You once stood by a broken barometer and let your sister take what was coming. You have wondered ever since what the other thing would have felt like. It feels like being sick, and then like having been. {endif}You are censured, fourteen to nil, with your own vote making it fifteen.

    On Thursday night there is a queue outside the pawnshop, in slippers. They have brought clocks, medals and a stuffed pike. They are from the flats, and they are not nice about it; one of them says that the radiators knock. You wear the chain on Friday, and spend four years getting everybody's clocks back.
    *set: money -= 1
    *effects: WIL+2, CHA-1, HAP-1
    *remember Pawned the mayor's chain, and owned up
> Write to Ivor Bunce, who had no coat at school and is rich now
    *requires: spare_coat = gave || spare_coat = kept
    *if spare_coat = gave
        *set: council_chain_end = redeemed
        You don't mention that you gave him yours. It was a long time ago, and only snow. The chain comes back next morning by motorcycle, wrapped in something small and navy blue with your name tape in the neck. _Thanks for the loan,_ says the card.
        *effects: HAP+3, WIL-1
    *else
        *set: council_chain_end = redeemed
        He remembers you perfectly. He remembers your coat: the toggles, the lining. He will be glad to redeem the chain, and asks only that you come and collect it from his gatehouse, on foot, in shirtsleeves. It is June, but he has looked at the forecast.

        He watches from a window as you come up the drive in the hail, and then runs out, ashamed, with a towel.
        *effects: VIT-1, HAP-1, INT+1
    *endif
> Find the money yourself
    *set: council_chain_end = redeemed, money -= 2
    It takes what you had put by for being old, and the sideboard. Nobody ever knows. On Friday the royal person asks if it's heavy, and you say yes, ma'am, it is.

    You go past the flats sometimes, on the bus, in cold weather. They have all got their windows open.
    *effects: WIL+2, HAP-2
