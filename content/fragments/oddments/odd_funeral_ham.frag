---
id: odd_funeral_ham
title: Friend of the Deceased
age: 70-90
---
*use
    job
    partner
*enduse

It began honestly. You went to the wrong room at the crematorium, and didn't like to leave, and afterwards there was ham. That was in March. Since then you have been to two dozen, and have learned to tell from the notice in the paper who will be doing a hot buffet. "Peacefully" is sandwiches. "After a long illness bravely borne" is usually a sit-down. {if job = undertaker}You are careful to avoid your old firm.{endif}

Today is a Mr Aldersey, at the golf club, and you have just got a whole poached salmon to yourself when his widow takes you by the sleeve.

*if partner = tadek
    Tadek, who comes for the atmosphere, is across the room being comforted by the family.
*elseif partner = bernie
    Bernie is outside with the engine of her scooter running and the basket lined with foil.
*elseif partner = lal
    Lal was to have met you here, and is at the previous one.
*endif

"I've been watching you," she says. "You're the only one here I don't know. I've been through his address book, and I've been through the club, and there's just you." Her hand is shaking. "He went somewhere on Monday afternoons. Twenty-six years. I never asked."

You have a mouthful, which gives you about five seconds.

> "I only came for the salmon."
    She stares. Then she starts to laugh, and has to be stood behind a curtain. She says that it is the first thing anyone has said to her all week that she believed.

    She wraps the rest in foil for you. She asks, at the door, if you know of any good ones coming up; and on Friday there she is at a stranger's, in the same hat, holding a plate.
    *effects: HAP+1, CHA+1
    *remember Ate at the funerals of thirty-one strangers
> "We played dominoes. He talked about you all the time."
    *if random(20) + CHA >= 57
        "What did he say?"

        You look at her, and tell her: that she noticed everything, and never asked. It is all you have to go on. She shuts her eyes.

        "Dominoes," she says. "The silly, silly man." A week later a box of them comes, ivory, with a note saying he would have wanted you to have them. They have never been opened.
        *effects: CHA+2, HAP+1, WIL-1
    *else
        "He couldn't bear dominoes," she says. "His father choked on one."

        You say that was why he found it so hard to talk about. You are seen to the car park by two nephews, and one of them takes back the fork.
        *effects: CHA-3, HAP-1
    *endif
> Look at the floor, and say you promised him you'd never tell
    "I knew it," she says. She looks you up and down: the stick, the cardigan, the mayonnaise. You watch twenty-six years of blondes go out of her head, and something much more puzzling come in.

    "Well," she says at last. "I hope you made him take his shoes off."
    *effects: HAP+1, CHA-1
