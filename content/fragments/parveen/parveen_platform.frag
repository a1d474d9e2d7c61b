---
id: parveen_platform
title: The 9.14
age: 17-19
requires: friend_lot = 2 && !parveen_gone
weight: 80
---
*use
    friend_lot, parveen_gone, parveen_role, parveen_cheat
    character parveen
*enduse

{parveen} has a place at Oxford, a trunk, and a tiffin carrier with five storeys, and she has locked herself in the station lavatory. Twenty-two relations are on the platform. The train is signalled. Her mother has sent you.

"I'm not going," says the door. "One, it's a bastion. Two, who's going to do Dad's VAT? Three, I went for the interview and there was a fish knife, and a girl asked where I was from and I said Ollerwich and she said no, but _originally_, and I said Bittern Street." There is a pause, and some chewing. "Two, they'll all be cleverer than me."

You have never heard her say that. It sounds like a word she has only seen written down.

{if parveen_cheat = reported}"I was only ever joint first," says the door.{else}"And you know how I got here," says the door. "You know what I am. _Kettle_."{endif}

> Agree that she probably isn't up to it
    You say that there is no shame in knowing your level. You say that they are taking on at the pickle works, and that in ten years she could be in charge of labels.
    *if parveen_role = opposition || random(20) + WIL >= 58
        The bolt goes back like a rifle.

        She is still answering you as the train pulls out, from the window, with one finger up. You lose her at the signal box, on about point six. A postcard comes on Tuesday with the rest.
        *effects: INT+1, HAP+1, CHA-1
        *remember Insulted Parveen Akhtar on to the Oxford train
    *else
        There is a long silence. "Do you really think so?" she says, quite humbly, and you have to spend the whole of the 9.14 on your knees taking it back through the gap under the door.

        She gets the 10.14. You have something on your trousers that never comes out.
        *effects: HAP-2, CHA-1
    *endif
> Offer to go as far as Crewe
    You have a platform ticket and no coat. She holds on to your sleeve until Crewe, and then, as she has not let go, until Birmingham.

    You carry one end of the trunk across a lawn that you are shouted at for being on. It is all very beautiful, and dead level, and makes you both feel slightly sick. In her room she wedges the wardrobe with a folded prospectus, from habit, and it falls over.

    The fine for the fare takes you until Christmas.
    *effects: HAP+2, VIT-1, WIL-1
> Tell her that she can stay if she likes
    You say that you mean it. You would be glad. You will go out there now and tell all twenty-two of them, and she can come round to yours until it blows over.

    Nobody has offered her that before. You can hear her walking round it.

    "No," she says at last, and comes out, and washes her hands. "But I'm glad it was on the agenda." On the step of the train she looks back at the town, the chimneys all leaning different ways. "Somebody ought to do something about this place," she says.
    *effects: CHA+2, HAP-2
