---
id: council_twin
title: Jumelage
age: 47-54
requires: council_seat
weight: 60
---
*use
    council_seat
    gails_blame
    mayor
    money
    place town
    partner
    convicted
*enduse

*declare
    flag council_twinned
*enddeclare

{if mayor}It is your turn to be mayor again, nobody else having been forgiven yet.{else}It is your turn to be mayor; it goes by who has been there longest without offending anyone.{endif} The year's great work is the twinning. After long correspondence {town} is to be joined with Saint-Sauveur, a spa in the Alps with a casino and an orchestra, and you are on the station platform in the chain, with the silver band.

*if convicted
    On account of your record you have had to insure the chain yourself, and a constable stands near it.
    *set: money -= 1
*endif

*if !mayor
    *set: mayor
*endif

There are, it now appears, some two dozen places in France called Saint-Sauveur.

This one makes glue. Its delegation consists of the mayor, Madame Grosjean, who has a cigarette and one good eye, and a man named Didier. They have been on trains for two days. They are looking past you at the gasworks and the leaning chimneys, and Didier has got out a brochure and is turning it this way and that. It is of Harrogate. They too have been writing to the wrong people.

Mr Ince, the Town Clerk, breathes in your ear that nothing has been signed.

*if partner = tadek
    Tadek, as consort, has been given a smaller chain. He looks at Madame Grosjean, and she at him, like two people from the same village.
*elseif partner = bernie
    Bernie, as consort, has a bouquet, which she is holding like a starting handle. "Ours is a worse town than theirs," she mutters. "Don't let her tell you different."
*elseif partner = lal
    Your consort is due on the same platform, from the other direction, and will arrive in time for the next twinning.
*endif

> Go through with it, and never let on
    You give the speech as written, including the snowy peaks. Madame Grosjean replies with a tribute to your famous floral gardens, facing a skip. You exchange a block of salt for a tub of glue.

    At the dinner, late, she leans over. "It is a hole, your town," she says. You say you understand hers is too. "Oh, _worse_," she says, and her eye shines. You go every other summer for the rest of your life. The smell gets into the luggage.
    *set: council_twinned
    *effects: HAP+2, INT-2
    *remember Twinned Ollerwich with the wrong town, and stuck to it
> Own up, and offer them the fare home
    *set: money -= 1
    {if gails_blame = owned_up}You learned as a child, over a broken barometer, that it is quickest to say it straight off. {endif}You do it in school French, which has no way of softening things. "We did not want you," you say. "We wanted another."

    She nods. She says it is what her husband said. They won't stay for the tea, but the next train is not for three hours, and you all stand there, with the band. At Christmas a tub of glue arrives with no message. It is the best you have ever used.
    *effects: WIL+2, HAP-3
> Tell them this is Harrogate
    *if random(20) + CHA >= 62
        You say it has gone down a lot. You show them the Brine Baths as the Royal Pump Room, and the town, grasping the situation with no need to be told, puts on an accent. For three days everybody is slightly better than they are. A man is seen picking up litter.

        Leaving, Madame Grosjean kisses you four times. "I know where I am," she says. "It is on the station. But nobody has ever gone to so much trouble."
        *set: council_twinned
        *effects: CHA+3, WIL-2
        *remember Passed Ollerwich off as Harrogate
    *else
        It holds for as far as the station yard, where the war memorial goes down eight inches while they are laying the wreath. Didier, who proves to be from the newspaper, gets a picture. You are known in one part of France as _la honte de Harrogate_, and are burned there annually, in glue.
        *effects: CHA-2, HAP-1
    *endif
