---
id: tour_first_night
title: Nether Peover Institute
age: 64-73
requires: tour_joined && !queenie_gone && !played:tour_television
weight: 80
---
*use
    tour_joined
    queenie_gone
    tour_style
    job
    place town
*enduse

After a long time in the lock-up Queenie says you are ready for people, and books twenty-three of them. They are sitting in their coats in a village hall, under a list of the fallen. You are on after the raffle.

It goes well as far as the middle. You have shown the saw to a farmer. You have cut her through, and swung the halves apart, and there has been a gratifying mutter. Then you take hold of the foot end to bring it back, and it has gone.

The stage has a slope on it. Being from {town}, neither of you noticed. The lower half of Queenie Zammit is rolling away towards the wings at a walking pace, with its feet going, and as you watch, it noses through a swing door and can be heard descending some steps into the kitchen.

There is a crash, and a scream.

"Do something, customer," says the head, through its smile. "I've cramp."

> Raise one hand, and command it to return
    *if random(20) + WIL >= 58
        You stand with your arm out. You have no plan. You stand there for fifty seconds, with a face like the wrath of God, and nobody so much as unwraps a sweet; and then the door bumps open and the legs come slowly back on, pushed from behind by a tea lady on her hands and knees, who doesn't want to be in the way.

        From the front she can't be seen. A man in the second row crosses himself.
        *effects: WIL+1, CHA+2
    *else
        You command it three times. Then you go and get it. You carry it back up the steps in your arms, with trifle on its shoes, and you do this so gravely, and fit it on with such tenderness, that the laugh dies in their throats. An old woman tells you afterwards that it was just like that with her husband.
        *effects: VIT-2, CHA+1, HAP-1
    *endif

    "Right," says Queenie, in the car park. "We're sinister."
    *set: tour_style = straight
> Ask the head if it wants anything while it's in the kitchen
    *if job = comic || random(20) + CHA >= 58
        "Two sugars," says the head. You ask if it won't go straight through her. It is not much, but twenty-three people make a noise like sixty, and you get another four minutes out of going to the door and calling her legs like a cat.
        *effects: HAP+2, CHA+1, WIL-1
    *else
        Nobody laughs. A child asks if the lady is dead. It is the head that saves you, by remarking that it has been trying to get those legs into a kitchen for years; and you find that if you go on looking exactly as wretched as you feel, everything she says gets a roar.
        *effects: HAP+1, CHA-1, WIL-1
    *endif

    "Right," says Queenie, in the car park. "We leave the brake off every night."
    *set: tour_style = comic

The fee is petrol money and what is left of the trifle.
