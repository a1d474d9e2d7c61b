---
id: josie_blue_cup
title: The Blue Cup
age: 30-38
weight: 90
requires: children && !child_gone && age - child_born_at >= 2 && age - child_born_at <= 4
---
*use
    child_born_at
    child_gone
    children
    partner
    tadek_gone
    character child
    character tadek
*enduse

It is twenty past three in the morning and {child} wants a drink of water. You have brought a drink of water. It is in the wrong cup.

*tmp count trips = 0
*goto landing

*scene landing
> Fetch the blue cup
    *once
    *set: trips += 1
    She looks into it. It is the same water. She saw you pour it across.
    *goto landing
> Fetch new water
    *once
    *set: trips += 1
    "That's bathroom water."

    You say that it all comes out of the same pipe. She asks you to show her the pipe.
    *goto landing
> Explain that everyone in the world is asleep
    *once
    *set: trips += 1
    "You're not."

    You say that you would like to be.

    "You said _everyone_," says Josie, quietly, more in sorrow.
    *goto landing
> Ask what it is really about
    *requires: trips >= 2
    She winds the sheet round her finger. It comes out that she has heard about the ballroom that sank, and would like to know, if the house goes down a hole in the night, whether you will all be in the same hole.

    You say yes.

    "Promise, or just saying?"

    You promise. She has you repeat it with the word _hole_ in. Then she drinks the water, out of the wrong cup, and is asleep before you have taken it from her, and you sit on the stairs until it gets light, listening to the house.
    *effects: HAP+2, VIT-2
    *remember Promised Josie a place in the same hole
> Say that it is this cup or nothing, and go back to bed
    She screams for fifty minutes, pacing herself. {if partner = tadek && !tadek_gone}"Top C," {tadek} says into the pillow, with some pride.{endif} Then there is a silence, which is worse, and then a small sound of drinking.

    At breakfast she is perfectly friendly. But she asks how you spell _nothing_, and she cannot even write.
    *effects: WIL+2, HAP-2
> Lie down on her floor and give up
    You wake at seven with a plastic cow printed in your cheek. She has covered you with a flannel, and is sitting up in bed, drinking from the vase.
    *effects: WIL-2
