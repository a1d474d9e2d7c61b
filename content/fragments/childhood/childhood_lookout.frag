---
id: childhood_lookout
title: Can You Whistle?
age: 7-11
weight: 30
---
*use
    lookout
*enduse
*declare
    character vic { name: Vic Sunday, pronouns: he_him, role: "a lender and arranger", gone: vic_gone }
*enddeclare

"Excuse me," says the big boy in the overcoat. "Are you using this corner?"

Nobody has ever said excuse me to you. He is {vic}, and he is nearly a man, and he is sucking a stomach tablet. Behind him two other people are helping a lot of tinned ham out of a window.

"I have a friend who's a constable," he says, "and I'd hate to miss him. If he came along, could you whistle?"

He shows you a coin. It is this year's. It has never been in a till or a mouth.

> Take the coin
    You stand on the corner with your lips ready. It is the first job you have had and you look at everything: a pram, a dog, the same dog. When the helmet comes round the end of the street you blow.
    *if random(20) + WIL >= 58
        It is the best whistle of your life. By the time the constable draws level, the window is shut and Vic is asking him about his wife's leg.
        *effects: CHA+2
    *else
        Only air comes out. You try again, and then you shout "WHISTLE!"

        It does the trick. Vic says afterwards that he has had worse from professionals.
        *effects: CHA+1, WIL-1
    *endif

    He asks when your birthday is, and writes it in a little book.
    *set: lookout = took
    *effects: HAP+1, WIL-1
    *remember Kept watch for Vic Sunday, for one coin
> Say you're not allowed
    "By whom?"

    You think. "Everybody."

    "That's a lot of people," Vic agrees. He tries a second coin beside the first, purely to see, and you put your hands up your jumper. He looks at you the way people look at a foreign stamp.

    "Well, now. And when's your birthday?"

    The card comes on the very day. It has a yacht on it, and says _To one who could not be got_. You are asked a number of questions at breakfast.
    *set: lookout = refused
    *effects: WIL+2, CHA-1
