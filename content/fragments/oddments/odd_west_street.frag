---
id: odd_west_street
title: Forty-Two West Street
age: 74-92
topics: dementia
---

The nurse is going to give you a name and address, and she wants you to hold on to it, because she will be asking for it later. It is John Brown, 42 West Street.

She asks what year it is. She asks you to count backwards from twenty, and to draw a clock. But you have started wondering about John Brown. It sounds like a false name. What is he doing in West Street, all by himself, being forgotten by old people from morning to night? Does anybody go round?

"And the months of the year, backwards?"

You expect he was married once. You see a brown door, and a bicycle in the passage.

"Lovely. Now, can you tell me that name and address?"

> Give it to her
    *if random(20) + INT >= 56
        You give it to her, and the one from last year, which was Harry Barnes, 73 Orchard Close, and ask whether they know each other. She gives you full marks and writes something else, lower down.
        *effects: INT+1, HAP+1
    *else
        It has gone. There is the door, there is the bicycle; you could draw her the pattern on his stair carpet. You say that he has moved.

        She says not to worry, and that they will have you back in six months. You have heard that voice used to other people. It comes to you on the bus, the whole thing, and you say it over all the way home, and write it on your hand, and sit looking at the hand.
        *effects: INT-2, HAP-2
    *endif
> Say that you don't give out people's addresses
    She says that he isn't real. You say that is what he'd want her to think.

    There is no box for this. She goes out, and you hear her telling somebody in the corridor, and then she comes back and asks if you have had any falls.
    *effects: WIL+1, CHA-1
> Ask her for it first
    She opens her mouth. She has said it fourteen times today. She looks at you, and a slow horror comes over her face, and her eyes slide down to the clipboard.

    You tell her that it's very common, and ask if she is sleeping.
    *effects: HAP+1, CHA+1, INT-1

At Christmas you send him a card. It doesn't come back.
