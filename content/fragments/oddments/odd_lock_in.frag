---
id: odd_lock_in
title: A Private Party
age: 22-38
requires: odd_lot = 1 && !sergeant_gone
requires: born != pub
---
*use
    born
    odd_lot, sergeant_gone, drinking, nativity
    character sergeant
    place pub
*enduse

It is ten to one, and {pub} has been shut for two hours with twenty-three people in it{if drinking = dry}, one of them on tomato juice{endif}. There is a knock. Through the frosted glass you can all see the shape of a hat, and a smaller shape, being peeled.

The law allows a landlord to entertain private friends on a genuine occasion. He looks wildly round the room, and you are nearest.

"It's yours," he says, and draws the bolt.

It is the police, in the person of {sergeant}, with her orange. She wipes her feet. She looks at the glasses, the dominoes and the man asleep in the hearth. "What's the occasion?" she says, and twenty-two people point at you.

> Say you have passed an exam
    "What in?"

    "Chiropody."

    She sits down and unlaces her boot. {if nativity = improvised}You made up your own lines as Second Pillar of Salt, and the old madness comes over you.{else}There is no way out but through.{endif}
    *if random(20) + INT >= 60
        You turn it to the light, press something, and tell her that she is lacing them too tight. She is. Nobody is charged, and for years policemen come up to you in shops and lower their voices.
        *effects: CHA+2, INT+1
        *remember Practised briefly as a chiropodist
    *else
        You hold it for some time. You say that it is a left one.

        The fine is shared out among the whole room, and is known as the Foot Money.
        *effects: CHA-3, HAP-1
    *endif
> Say you are emigrating
    It goes down beautifully. Somebody starts to sing. The man in the hearth wakes, and is told, and weeps. By two there have been speeches, in which you learn that you were thought stuck-up at first, and Bligh herself has put a note in the glass that is going round.

    You have to stay indoors for a fortnight, and then tell everyone that Tasmania was not what you had been led to expect.
    *effects: HAP+2, WIL-2, CHA-1
    *remember Was given a send-off, and did not go
> Say there's no occasion, it's just a nice pub
    Bligh considers this for a whole segment.

    "That's the first time anyone's tried that," she says. She takes all the names but yours, which does you no good at all.
    *effects: WIL+2, CHA-3
