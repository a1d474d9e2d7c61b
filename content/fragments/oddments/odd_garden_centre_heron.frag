---
id: odd_garden_centre_heron
title: All Breakages
age: 58-74
weight: 30
requires: gails_blame = let_her || gails_blame = owned_up
---
*use
    gails_blame
*enduse

There is a crash in the next aisle of the garden centre, and you come round the end of the bird baths to find a china heron all over the path, and two children.

The bigger one is holding the beak. She has obviously just picked it up. The smaller one is some distance away, reading the back of a packet of slug pellets with tremendous concentration.

You know that book. In your day it was about a pressure cooker, and it was a barometer on the floor, and Gail with the hammer.

A father is approaching, at speed, through the conifers.

> Have a quiet word with the small one
    *if gails_blame = owned_up
        *effects: HAP+2, INT-1
        "You've got about nine seconds," you say, out of the side of your mouth. "It's horrible, and then there's sometimes a choc ice."

        He does it in seven. His sister looks at him as if he had come up through the floor.
    *else
        *effects: HAP-1, WIL+1
        "I got away with one of these," you say. "I'm {age.words}. Ask me how often I think about it."

        "How often?" he whispers.

        "Only when I see a pony. Or it snows. Or somebody mentions the weather."

        He considers you, your shoes, and what is in your trolley. Then he puts down the slug pellets and goes to give himself up.
    *endif
> Say that it was you
    *effects: CHA+1, HAP+1, WIL-2
    You say that you came over dizzy. The heron is eighty-five pounds, and they insist that you sit down and have a glass of water, and somebody takes away your car keys, although you came on the bus.

    As the family leaves, the girl looks back. She is not grateful. She had him, for once, absolutely cold, and you have ruined it.
    *remember Confessed to a heron
> Go and look at the compost
    *effects: WIL-1, INT-1
    It is not your heron. Behind you a man's voice says, "Right, madam, that's swimming cancelled," and another, very level, says, "I see."

    Somebody will be hearing about this in sixty years.
