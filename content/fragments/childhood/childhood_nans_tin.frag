---
id: childhood_nans_tin
title: The Loose Brick
age: 6-10
weight: 30
requires: !nan_gone && !father_gone
---
*use
    father_gone, nan_gone, nans_tin
    character father
    character nan
*enduse

You are behind the mangle in {nan}'s wash-house, being a spy, when for the first time in your career something happens.

She comes in and shuts the door. She counts four bricks along from the copper and draws one out like a drawer. From her apron she takes a toffee tin with a Scottie dog on it, and she holds it for a bit against her front, and then it goes into the wall and the brick goes after it.

You give it until you hear the kettle.

There are no toffees. It is all letters, gone soft as dusters, in violet ink. You can do some joined-up. _My dearest Tibby_, they start, and they finish _Your own Aubrey_, and in the middle of one he says that he thinks constantly of her elbows.

Your grandad was called Stan. It is on his grave.

At tea there is tinned salmon. Nan looks at the brick dust on your cuff, and then at you, and goes on cutting bread towards her chest.

"Quiet one," says {father}. "What've you been up to?"

> "Who's Aubrey?"
    *effects: WIL+1, HAP-1, CHA-1
    You explain about the tin, since nobody speaks, and the brick. You get as far as the elbows.

    "He was a man who came about the gas," says Nan.

    Dad says that he was always told they were all-electric. Then he says he thinks he heard that gate, and goes out, and can be seen through the window, opening and shutting it.

    Nan gives you your salmon. It is the piece with the little round bones. "Them that looks in walls," she says, "gets bricked up in them." But next time you go, she has left the tin on the dresser, in front of everybody, with the dog facing out.
    *set: nans_tin = told
    *remember Asked who Aubrey was, at tea
> "Nothing."
    *effects: WIL+2, HAP+1, INT-1
    "Nothing's hungry work," says Nan, and gives you the middle of the salmon.

    Afterwards she does your cuff with a wet cloth, hard, holding your wrist. Neither of you mentions what she is getting off. She has her sleeves rolled, so you have a good look.

    They are just elbows.
    *set: nans_tin = kept_quiet
    *remember Kept quiet about Nan's tin
