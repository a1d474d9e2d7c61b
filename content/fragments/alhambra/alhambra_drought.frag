---
id: alhambra_drought
title: Low Water
age: 50-59
requires: obsession = alhambra
weight: 140
---
*use
    alhambra_clues
    obsession
    place ballroom
    place flash
*enduse

It has not rained since March. In the first week of August the flagpole comes out of {flash}, and by the twentieth you can walk to {ballroom} over the mud on a line of doors.

So can everyone else. You have had this building to yourself for most of your life, and now there is an ice-cream van. A young man from the regional news, who heard of it on Tuesday, is telling a camera that it has been _completely forgotten_.

You have come with a torch and card 4,406, which is a plan of the cloakroom. Nobody has been in there yet; the door is salted shut, and they are all busy photographing themselves on the bandstand. Over towards Wales the sky has gone the colour of a plum. You have perhaps an hour, and after that perhaps two hundred years.

"Somebody said you're the local character," says the young man. "Could you give us a few minutes? It'd go out nationally."

> Go on television and appeal for information
    *if random(20) + CHA >= 60
        *set: alhambra_clues += 1
        You hold up the photograph of the band of seven and put your finger on the eighth jacket. You are brief, for the first time in your life. You say that nobody is in trouble.

        You get a sack of letters, mostly about flying saucers. One is a postcard of Morecambe, unsigned, in shaky capitals. It says IT WAS A HI-HAT, NOT A CYMBAL.
        *effects: HAP+2, CHA+2
    *else
        You begin with the jackets, realise he will need the background on the Musicians' Union, and are still on trousers when it starts to rain. They use four seconds, between a melted road and a dog on a surfboard. The caption says RESIDENT.
        *effects: HAP-3, CHA-2
    *endif
> Put your shoulder to the cloakroom door
    *set: alhambra_clues += 2
    It gives on the fifth go, along with something in the shoulder. Two hundred coats hang in the dark, stiff as kippers, all glittering. You go along them with the torch to the hook marked BAND SPARE.

    There is an overall on it. It has been hung up properly, by the loop, by somebody standing in two feet of water who was not intending to come back. The name tape says PROPERTY OF THE COTTAGE HOMES, and under that, 31.

    You are still there when the first drops hit the roof.
    *effects: VIT-2, INT+3
    *remember Found the overall in the Alhambra's cloakroom
> Help the old people over the doors
    They have come down from the flats in their good clothes, a dozen of them, with their cloakroom tickets. They have kept them all this time. You can't very well go past.

    It takes the whole hour to get them across, and a fireman to get the coats. One woman finds her bus fare in the pocket. "Who had the counter that night?" she says. "Little thing from the Homes. Always tapping. I never saw her after, did you, Vi?" Vi says she never saw her before.

    You have both arms full of Vi, and cannot get at a card.
    *set: alhambra_clues += 1
    *effects: CHA+2, VIT-1, WIL-1

It rains for three weeks. The flagpole goes under on a Sunday, while you are having your dinner.
