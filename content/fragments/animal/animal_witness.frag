---
id: animal_witness
title: Speaking for the Household
age: 16-21
requires: pet = jackdaw && !jackdaw_gone && born != boat
weight: 50
---
*use
    born
    pet, jackdaw_gone, animal_ring
    character jackdaw
*enduse

You get home to find the gas man lying on the kitchen floor with the cooker in pieces round him. He only came to read the meter.

"Your dad's very thorough, isn't he?" he says. "I'd be just putting my cap on, and he'd spot something else."

Dad is at work. The door to the back is ajar, and behind it, on the mangle, {if animal_ring = told}out on licence, {endif}is {jackdaw}. It has been going on since ten. So far the gas man has bled the pipes, renewed two taps and rehung a cupboard, which is not even gas. He has not liked to go through, because of the cough.

"That wants looking at," says the door.

"I'm _doing_ it, sir," says the gas man, near to tears.

> Open the door and introduce them
    He and the bird look at each other. He has been all his life with the Gas.

    "He was right about that union, though," he says at last. "That was weeping. You'd have all been dead by Christmas." On his way out he touches his cap to the mangle.

    The headaches that the whole family has had since spring, and put down to each other, clear up in a week.
    *effects: VIT+3, HAP+1, CHA-1
> Mention that Dad has never been happy about the geyser
    By five you have hot water for the first time in your life. You try it on the man from the Electric, and the window cleaner, and a curate. It needs only a half-open door and a pair of Dad's boots showing underneath.

    Dad comes home night after night to find nothing the matter with anything. He wanders from room to room, with his screwdriver, trying hinges. In the end you have to go round after he is in bed and loosen things.
    *effects: VIT+2, HAP+2, WIL-3
    *remember Had the house done up by a jackdaw
