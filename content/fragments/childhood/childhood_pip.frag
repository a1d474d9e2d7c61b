---
id: childhood_pip
title: Mr Lomas's Twig
age: 7-11
weight: 30
---
*use
    pip
*enduse

Your ball has gone into Mr Lomas's garden, and so has Mr Lomas. They have carried his bed out so that he can die where he can see the bushes.

"You," he says. "Are you a Crimp?"

You say that your name is {you.family}.

"Any Crimp in you? On your mother's side?" He has a look at your ears. "Come here, then."

He has won the gooseberry show nineteen times. The prize is always a copper kettle, and they hang along the fence behind him, full of rain. He feels about under the blankets for so long that you get ready to fetch somebody, and brings out a twig in a wet sock.

"That's Lomas's Reluctant. I've had our Ethel burn the rest. North wall, no lime, and don't praise it." He shuts his eyes. "You can't have the ball."

It is nine inches long and has already made you bleed. At the corner a long, damp boy called Hedley Crimp is leaning on the pillar box, with the look of someone who has been posted there. He has a torch that does red and green.

> Take it home and plant it
    You dig the hole with a dessert spoon, behind the chapel, where there is a north wall nobody is using. All winter it is a twig. You visit on the way to school and tell it that it isn't much.

    In April, six weeks after the funeral, it puts out one leaf the size of a shirt button. You very nearly say well done.
    *set: pip = planted
    *effects: WIL+2, VIT-1
    *remember Planted the last cutting of Lomas's Reluctant
> Swap it for the torch
    Hedley carries the sock away in both hands. A door opens before he gets to it, and several Crimps pull him in.

    It is a magnificent torch. You do red under your chin and green under the blankets, and stop a bus with it. The battery lasts until the Thursday, and so does Mr Lomas.
    *set: pip = swapped
    *effects: HAP+2, WIL-2
