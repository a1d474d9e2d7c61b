---
id: childhood_garlick_prize
title: The Salt Swan
age: 6-10
weight: 30
---
*use
    garlick_prize
*enduse
*declare
    character garlick { name: Audrey Garlick, pronouns: she_her, role: "your neighbour", gone: garlick_gone }
*enddeclare

You have been sent into the tent to find a lady's umbrella, and there is nobody there but the entries.

Yours, in Salt Carving (Under Elevens), is a brick. It began as a horse. Next to it, on a doily, on a mirror, is a swan by {garlick}, who is the same age as you and owns a cardigan clip. It has separate feathers. Its neck goes up and over, thin as a pencil, and the light comes through it pink.

This morning Audrey walked all the way round your brick and said, "Did you have help?"

The judges are outside, finishing their tea. It occurs to you that you know what every other bit of salt in the world tastes like.

> Lick it, once
    It tastes of salt. You try the neck, in case the neck is different.

    You are back among the crowd, very thirsty, when the chief judge bends to admire it and the head drops off on to the mirror with a click. First prize goes to a hedgehog. Your brick is Commended.

    Audrey does not cry. She picks up the head and feels the broken end with her thumb, and it is wet. Then she turns round and goes along the row of children, slowly, looking at mouths.
    *set: garlick_prize = licked
    *effects: HAP+2, WIL-2
    *remember Licked Audrey Garlick's swan
> Put your hands behind your back
    You stand with your tongue shut in. While you are standing there a drip gathers on the canvas, right over the swan, so you push the mirror four inches to the left. The drip lands on the tablecloth. So do the next fifty.

    The swan wins the cup. Audrey carries it over to you afterwards with both arms.

    "Somebody moved my mirror," she says. "It was _centred_."
    *set: garlick_prize = spared
    *effects: WIL+2, HAP-1
