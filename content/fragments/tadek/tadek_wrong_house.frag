---
id: tadek_wrong_house
title: The Piano
age: 22-27
kind: milestone
requires: love_lot = 1 && (chance(25) || age >= 27)
---
*use
    love_lot
    met_tadek
    partner
*enduse

*declare
    character tadek { name: Tadek, pronouns: he_him, role: "a piano tuner", gone: tadek_gone }
    flag tadek_friend
*enddeclare

*set: met_tadek
"I have come about the piano," says the man on the step.

You say that you have no piano. He nods, as though this is about what he has come to expect from pianos, and shows you a card with your address on it and _Tues 2.30_. It is raining down his neck. He has come on two buses.

His name is {tadek} Wozny. Having been booked for the hour, he does not feel able to leave, so he takes off his shoes and goes round the house with his head on one side. He does the kitchen door, which has been shrieking a flat B. He does the cistern. He puts a folded beer mat under the gas meter, and a noise stops that you had believed was the sound of being alive.

"It won't last," he says, with satisfaction, and will not take any money.

Six months later he is on the step again. "It should be done twice a year," he says.

"I still haven't got one."

"No." He is holding a jar of something purple, and he has had his hair cut, today by the look of his ears. "I found the right house. It was Salter's _Road_. I have known for some time."

> Ask what time he finishes
    *set: partner = tadek
    He finishes at six but does not believe in eating before midnight, when the day can no longer do anything to you. You sit on his draining board while he makes dumplings and lists the ways this is likely to go wrong. He has got to nine, and is flouring a tenth, when you take the rolling pin off him.

    "Well," he says, some time later, with a white handprint on his back. "It will do until it doesn't."
    *effects: HAP+3
    *remember Fell for a man who came to tune a piano that was not there
> Say there's no piano and won't be, but there is a kettle
    He follows this perfectly. You watch him be disappointed, which he does the way other people get into a warm bath.

    "Better," he says. "Friends take much longer to go wrong." The purple thing is beetroot soup. He puts you in the book for every second Tuesday, in ink, under _Upright_.
    *set: partner = none, tadek_friend
    *effects: HAP+2, CHA+1
    *remember Made a friend of the piano tuner
> Thank him, and keep hold of the door
    *set: partner = none
    "Of course," he says, and gives you the jar anyway. You hear him stop at the gate, swing it twice, and do something to the hinge.

    You have the whole evening, and the one after that. You eat the soup out of the jar, in the bath, with nobody's opinion on it.
    *effects: WIL+2, CHA-2
