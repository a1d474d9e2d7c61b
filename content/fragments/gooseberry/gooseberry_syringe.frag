---
id: gooseberry_syringe
title: Sharp Scratch
age: 34-45
requires: obsession = gooseberry
weight: 60
---
*use
    gails_blame
    gooseberry_best
    obsession
*enduse

*declare
    enum gooseberry_hedley { exposed, spared, copied }
*enddeclare

You take Hedley Crimp's sieve back without knocking. He is bent over the bench in his shed with his back to you, and he is saying, "Nearly done, my lovely. Sharp scratch."

The syringe is the kind they use on budgerigars. There is a saucer of sugar water.

He has won five years running. You have come second five years running, and have been trying different manures.

"It's only a pennyweight," he says. "Two at most." He has not turned round. "Father asks, you see. Every year, I go up to the Home and he says, 'Well?' He doesn't know what day it is, he thinks I'm the chiropodist. But he says, 'Well?'"

The berry lies on its cotton wool with a bead standing on it. The show is at seven.

> Call for the water test
    It has not been called for in sixty years. They have to find the bowl. Hedley's berry is lowered in before the whole Society, and a thin syrupy thread winds up out of it, like smoke from a cottage.

    He is warned off for ten years and his trowel is broken. You win with thirty. People shake your hand, briefly, and it is a while before anybody leaves you alone in a shed.
    *set: gooseberry_hedley = exposed, gooseberry_best = 30
    *effects: WIL+2, CHA-2
    *remember Had Hedley Crimp warned off for doping a gooseberry
> Put the sieve down and shut the door behind you
    {if gails_blame = let_her}You know what it is to stand quiet while a thing is weighed up wrongly; you did it over the barometer, and your sister got the blame. This time at least it's you that pays. {endif}He wins by a pennyweight and a half. You are second, with twenty-nine.

    On Sunday he knocks and asks, looking at the boot scraper, if you would like to come up to the Home. "Well?" says old Mr Crimp. Hedley tells him. The old man nods, and turns to you. "And what did you get?" You tell him. "That's a better berry," he says. "He injects."
    *set: gooseberry_hedley = spared, gooseberry_best = 29
    *effects: HAP+2, WIL-2
> Ask what strength he mixes it
    He tells you, in a whisper. He lends you his spare needle.

    *if random(20) + INT >= 60
        You turn out to have the hands for it. You tie, at thirty-two, the first dead heat in the Society's history, and stand on the platform holding one handle of the kettle each. The wasps are all over both of you. Nobody draws any conclusion.
        *effects: HAP+2, WIL-3
    *else
        You overdo it. Yours goes thirty-two on the pan, holds that for as long as it takes to write down, and goes off in the chairman's face. He licks his moustache, thoughtfully. He says nothing then or ever, but you are not asked to be treasurer.
        *effects: CHA-2, HAP-2
    *endif
    *set: gooseberry_hedley = copied, gooseberry_best = 32
    *remember Doped a gooseberry
