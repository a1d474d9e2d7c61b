---
id: pickle_batch
title: Batch 114
age: 32-42
weight: 100
requires: job = pickler
---
*use
    job, pickle_jar, pickle_learned, money
*enduse
*declare
    enum pickle_bang { recalled, fetched, blamed_ground }
*enddeclare

The first goes off on a Tuesday, in a larder in Canal Street, and the family sit under the stairs until morning. The second takes the door off a sideboard.

You get down a jar of Batch 114 and put it on the desk. The lid is domed like a cathedral. Inside, {if pickle_jar = onions}the onions are slowly changing places{elseif pickle_jar = gooseberries}the gooseberries are rising and falling in turn{else}the relish is breathing{endif}. It was the hot week, when you were short of vinegar and thought it would probably be all right.

Three hundred jars went out. Big Ada, your forewoman, has the order book, and has been doing a sum with the weather forecast. "Sunday," she says. "About dinner time."

Nobody has connected them with you yet. In Ollerwich, when a cupboard bursts open in the night, people write to the Subsidence Board.

> Hire the loudspeaker van
    *set: pickle_bang = recalled, money -= 2
    You drive round all Saturday saying your own name, followed by "Do not approach it." The army comes, and does them on the recreation ground, in tens, before a large crowd. It rains pickle on the bowls pavilion.

    It takes everything you had put by. But you have been on the news, and for years men will hold up a jar in shops and ask, wistfully, if it's one of the strong ones.
    *effects: WIL+3, CHA+1, HAP-3
    *remember Called in the army to a batch of pickle
> Get them all back quietly, by Sunday
    *set: pickle_bang = fetched, money -= 1
    *if pickle_learned = people || random(20) + CHA >= 62
        The old onion line know every pantry in town, and who keeps the key under what. They go out in pairs with prams full of wet sand. You do the vicarage yourself, through the scullery window, leaving a good jar in its place.

        Two hundred and ninety-nine. You count them four times.
        *effects: CHA+2, HAP-1
    *else
        You say that you're doing a survey. By Sunday noon you have all but one, and trace that to the Harvest Festival, where it is on the altar, in the sun, between a loaf and a marrow. You get to it during the second hymn, and fall on it.

        Your eyebrows grow back a different colour. In hospital you go through the list again, and find that you ticked Canal Street twice.
        *effects: VIT-3, INT-1
    *endif
    *remember Went through the town's larders in search of Batch 114
> Let the Board take the credit
    *set: pickle_bang = blamed_ground, money += 1
    On Sunday you sit in the yard and listen to it, near and far, like the end of a war. Nobody is hurt but a budgerigar, who never talks again.

    The Board records a significant ground event and pays for two hundred ceilings. Everyone needs a new jar. Ada says nothing at all, and keeps it up until Christmas.
    *effects: WIL-3, INT+1, HAP-1
    *remember Passed off three hundred explosions as subsidence
