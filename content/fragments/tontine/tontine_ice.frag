---
id: tontine_ice
title: Minus Six
age: 81-90
requires: tontine_left = 2
weight: 100
---
*use
    tontine_left
    tontine_sheila
*enduse

The telephone goes at ten past two in the morning, which is not her time.

"I'm in my yard," says Sheila Dutton. "I came over to see to the pipes. I've gone on the ice and there's something the matter with my leg, it's pointing at the shed." Her teeth are going like a sewing machine. "I've only the one number in this thing. I don't know how you do the others."

It is minus six. She is in her nightdress and a donkey jacket. The Penny Club stood last quarter at a little over two million pounds.

Neither of you says anything for a moment. You can hear her knowing that you have thought of it.

"You could have been asleep," she says. "You're deaf on the one side. I'd not think the worse of you. I don't know what I'd do."

> Ring the ambulance, then go round with the eiderdown
    *set: tontine_sheila += 2
    It is three hundred yards, and you do them on a tea tray, a walking frame and your hands and knees.
    *if random(20) + VIT >= 52
        You get the eiderdown over her and yourself under it, there being nowhere else. The ambulance is an hour and ten minutes. You keep her awake by going through the register, and what each of them died of.

        "You great fool," she says. "You'd _won_."
        *effects: HAP+2, VIT-2
    *else
        You get in at her gate, say "Now then," and go down on the same patch. The ambulance men find you side by side, like a tomb. You are in adjoining beds for seven weeks, reading each other's charts.
        *effects: HAP+1, VIT-5
    *endif
    *remember Went out on the ice for Sheila Dutton, and lost two million pounds by it
> Ring the ambulance, and stay in the warm
    *set: tontine_sheila += 1
    One of you has to be sensible. You ring her back and make her sing, so that you will know if she stops. She only knows hymns and the advertisement for her own lorries. In the ninth verse of something you hear a gate, and men's voices, and Sheila telling them how to lift.
    *effects: INT+1, HAP+1
> Lie there a minute first
    *set: tontine_sheila -= 1
    It is only a minute. It might be four. You look at the ceiling and have the whole thing: the house on Lake Como, the man to push the chair. It is surprising how soon you get to the end of it.

    Then you ring, and they come, and she loses two toes.

    "They log the calls, you know," she says, when you visit. "I asked to see." She takes a grape. "Six minutes. I'd had you down for ten."
    *effects: HAP-4, WIL-1
    *remember Waited six minutes before ringing an ambulance for Sheila Dutton
