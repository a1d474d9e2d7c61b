---
id: tour_reappearance
title: The Second Half
age: 77-87
requires: tour_joined && !queenie_gone
weight: 70
---
*use
    tour_joined
    queenie_gone
    tour_finished
    tour_secret
    tour_famous
*enduse

An old man in a beige anorak has been at the last three shows, at the back, leaving before the end. Tonight he is waiting by the bins. He looks at your tailcoat and says that the left pocket used to have a hole.

It still has.

{if tour_secret}"You'll be Ron Green," you say. "From Goole." He seems relieved not to have to go through it.{else}He says his name is Ron Green, and he has been in guttering, and before that he was the Great Alonzo and married to Queenie. She vanished him at Rhyl, half a lifetime ago, and he found he liked it.{endif} {if tour_famous}He saw you both on the television, and dropped a tray.{endif}

"I've had a letter from the hospital," he says. "And it's been on my mind that it's only half a trick. Any fool can go. You're meant to come back, and she points, and you say 'Here I am.'" He is ninety, and trembling, and grey with stage fright. "Has she still got the cabinet?"

It could be brought on Saturday, to the Methodist hall at Sandbach. You could say you fancied it as scenery.

> Arrange it, and don't tell her
    You load him in at the interval with a stool and a mint. At the end, when she has been joined up and is taking her bow, there is a knock from the cabinet.

    Queenie doesn't turn round. You watch it go up her back. Then her arm comes out, by itself, to exactly the height it must have been left at, and she says a word you have never heard, with a lot of z's in it, and you open the door.

    "Here I am," says Ron.

    Thirty Methodists, who have seen an old man come out of a cupboard, clap politely.

    "You've been ages," she says. Later she hits you quite hard with a shoe.
    *set: tour_finished
    *effects: HAP+3, VIT-1
    *remember Helped finish the longest vanishing trick on record
> Go in and ask her first
    She is taking off an eyelash. She holds it for some time.
    *if random(20) + CHA >= 60
        You say it is untidy, that's all, a trick left lying about; and that does it. But she won't have an audience. It is done in the lock-up on a Tuesday morning, with you as the public, on a paint tin. He comes out. She points. Then they send you for sausage rolls, and tell you there is no hurry.
        *set: tour_finished
        *effects: HAP+1, CHA+1
    *else
        "No," she says. "It's the best thing I ever did, and he's not spoiling it by being in Sandbach."

        You go out and tell him. He nods; he thinks she is probably right, artistically. He asks if he might just try the coat on, and stands in it by the bins with his arms a little out.
        *effects: HAP-3, WIL+1
    *endif
> Send him home; she has built a life on his not being there
    You walk him to his train. He tells you a good deal about underlay.

    When you get back Queenie is sitting on the foot end of the box in her coat. "He's got very bald," she says. "Three nights I've been looking at it." She picks up her bag. "No, you did right. I'd only have had to do it again."
    *effects: WIL+1, HAP-2, CHA-1
