---
id: lodger_lecture
title: Differential Settlement
age: 78-90
weight: 80
requires: lodger_came
---
*use
    lodger_came
    lodger_chair
    character kwabena
*enduse

The Institution of Ground Engineers is giving {kwabena}, who once came to you for a fortnight, its gold medal, and he has sent a car. You are in the front row, in London, between a Dane and a radiator, with your tablets in an envelope.

The lecture is called "Differential Settlement: Forty Years of Getting It Slightly Wrong". You follow very little. But the fifth slide is the back bedroom you gave him, with the old wallpaper, and so is the sixth. It seems that he put a brass pin in the wall, the week he came, and has measured it on every visit since. It is the longest continuous record of its kind in the world. It is known in the literature as the Prof Datum, and the Dane has written a book about it.

"People ask why I kept going back," says Kwabena. "I have always said that it was for the pin."

He has some trouble with the pointer.

"{if lodger_chair = played_along}We are honoured to have with us tonight the holder of the Ollerwich Chair of Moral Philosophy{elseif lodger_chair = owned_up}We have with us tonight the only person ever to tell my mother the truth{else}The owner of the wall is with us tonight{endif}," he says, and the whole Institution turns round, and somebody is coming along the row with a microphone.

You know that pin. For about ten years you hung a calendar on it, and you once took it out altogether, to paper, and put it back roughly.

> Tell them about the papering
    There is a sound like a tyre going down. The Dane has shut his eyes.

    "Which year?" says Kwabena. You tell him. He goes back through the slides to a small, famous step in the graph, the Ollerwich Anomaly, on which there have been two conferences. He takes off his glasses, and his shoulders begin to shake.

    "Was it the one with the little baskets?" he says. "I _liked_ that paper."

    It is written up in the journal, and you are named as second author.
    *effects: INT+1, HAP+2, CHA-2
    *remember Explained the Ollerwich Anomaly
> Say that he was no trouble, and sit down
    They stand up and clap, as though you had said something. At the dinner you are given the soft version of everything without having to ask, and he cuts it up while talking to somebody else.

    In the car he says that he has been thinking of retiring, and that he and his wife might look for somewhere small in the north-west. Just to try it. He names a period.
    *effects: HAP+3, WIL-1
    *remember Was applauded by the Institution of Ground Engineers
