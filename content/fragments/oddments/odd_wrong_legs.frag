---
id: odd_wrong_legs
title: The Wrong Legs
age: 2-4
requires: odd_lot = 3 && !mother_gone
---
*use
    odd_lot, mother_gone
    character mother
*enduse

You have been holding on to {mother}'s coat all the way round the market, and at the cheese stall you look up it and there is somebody else at the top.

She has a different chin. She has not noticed. She is asking for a quarter of crumbly.

> Scream
    *effects: VIT+1, CHA-2
    So does she. It brings Mum through the crowd like a snowplough, in the same coat, and the two of them look each other up and down.

    "Was yours in the sale?" says the woman.

    "I won it," says Mum, and carries you off under her arm.
> See how it goes
    *effects: WIL+1, INT-1
    It goes to the wool shop, and then some way towards the station. She walks more slowly than Mum and hums. At the kerb a glove comes down, without her looking, and takes your hand, and you cross the road together very nicely.

    On the other side she stops.

    "Mine's thirty-four," she says. "Whose are you?"

    She takes you back. It is a little while before she sets off, though, and she does your top button first.
