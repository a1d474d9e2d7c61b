---
id: tour_television
title: Our Journey
age: 73-83
requires: tour_joined && !queenie_gone && !played:tour_reappearance
weight: 60
---
*use
    tour_joined
    queenie_gone
    tour_famous
    money
    tour_bus
    tour_style
*enduse

A girl with a headset wants to know which of you is dying.

It is not essential, she says, but it does help. This is the third round of a talent programme, and you are on between a dancing dog and a boy who was bullied. They have filmed you looking at the sea. They have filmed Queenie looking at a photograph, which they supplied.

{if tour_bus}Mrs Bibby and Mr Singh have come up in the purple minibus and are being kept away from the cameras, on legal advice.{endif} {if tour_style = straight}You have been asked if you could be a bit less frightening.{elseif tour_style = comic}The studio floor is perfectly level, so a man has been engaged to pull the legs off on a wire.{endif}

Then the producer comes and crouches by your chair. He has found out about Rhyl{if !played:tour_cabinet}, where, it is news to you, Queenie's husband once got into a cabinet and was never seen again{endif}. After the sawing, while she is still in the box and can't get away, the presenter is going to ask her live on air what she did with him. They would like you to leave the catches on. There would be something in it for you, and you would certainly go through to the final.

Across the studio Queenie is showing the dog how to bow. She has wanted this since there was only one channel.

> Warn her
    "Is he," she says. "Is he really. Lend us your hairgrip, customer, or whatever you've got."
    *if random(20) + INT >= 56
        You have a quarter of an hour to learn it. When the presenter bends over the box with his sincere face on and says, "Queenie, take us back to that night," you throw a cloth over her head, count three and take it off. He is addressing a cabbage. Both halves are empty. She is discovered by camera four, sitting among the judges, giving it a seven.

        You are disqualified, and six million people watch it on their telephones.
        *set: tour_famous
        *effects: HAP+3, CHA+2, VIT-2
        *remember Turned Queenie Zammit into a cabbage on national television
    *else
        You have a quarter of an hour to learn it, and you throw the cloth over the presenter. It does stop him asking. They go to an advertisement, and you are shown out through a loading bay, where Queenie, still in two parts, laughs until the feet fall off.
        *effects: HAP+1, CHA-2, INT-1
    *endif
> Leave the catches on; she can look after herself, and it is the final
    He asks. You see her try the catch, and try it again, and then look at you.

    "I put him somewhere safe," she tells the nation, "and you know how it is at our age." It brings the house down. You come second, to the dog, and are booked solid for two years.

    She never mentions it. But from now on she checks the catches herself, every night, in front of you.
    *set: tour_famous, money += 2
    *effects: CHA+2, HAP-4
    *remember Came second to a dog on national television
> Tell the girl with the headset that it's you who is dying
    It is true, in the long run. Rhyl is dropped at once. You are given a piano accompaniment and a close-up, the judges stand, and strangers send you so many blankets that you have to hire a second lock-up.

    For years afterwards people stop you in the street and say how well you look, with an edge.
    *set: tour_famous
    *effects: CHA-2, HAP+1, WIL-1
