---
id: odd_secret_of_it
title: To What Do You Attribute It
age: 88-100
weight: 20
---
*use
    place town
*enduse

The paper has sent a boy to ask how you have lived so long. He has done four of these, and has left a gap in the article about an inch deep.

You know the answer. You didn't die. Other people, many of them nicer, did. But he is so young, and whatever you say will be tried by somebody.

> "A raw onion at bedtime."
    You have never done this. By the weekend there isn't an onion to be had in {town}, and a man stops you in the street to tell you, from some distance, that his wife has moved into the spare room and he has never felt better.
    *effects: HAP+1, CHA-1
> "Spite."
    He asks if you could say who towards. You give him the names, spelling the hard ones. He says that they all seem to be dead, and you say there you are, then.

    It comes out as "a keen interest in others".
    *effects: WIL+1, HAP-1
> "I'll tell you next year."
    He laughs, and puts it in his phone. You had meant nothing by it. But you have never liked to let people down, and all that winter, whenever you feel yourself beginning to slide, you think: there's that boy coming.
    *effects: VIT+2, WIL-1
> Ask him what he had for breakfast, and if he is happy at that paper
    Nothing, and no. He stays until six. The gap is filled with an advertisement for stairlifts.
    *effects: CHA+2, VIT-1
