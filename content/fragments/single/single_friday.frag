---
id: single_friday
title: Table for One
age: 28-38
weight: 100
requires: partner = none
requires: odd_lot != 2 || born = chippy || born = brunlows
---
*use
    money
    partner
    place town
    born, odd_lot
    bernie_friend, lal_friend, tadek_friend
    birth_temper
*enduse

*declare
    flag single_table
*enddeclare

*if born = chippy
    "You are from the chip shop," says Mr Scalzo. "You have come to look at my prices."

    You say that you have come to eat something that somebody else has fried, sitting down, by yourself.

    "By yourself," he says. He had preferred the spying.
*elseif born = brunlows
    "A Brunlow!" says Mr Scalzo, and has three tables pushed together before you can get your coat off. "How many is the party?"

    You tell him. The tables are taken apart again, in silence.
*elseif tadek_friend || bernie_friend || lal_friend
    "And your friend is coming," says Mr Scalzo. "{if tadek_friend}The sad one, with the forks{elseif bernie_friend}The lady who failed my wife{else}The wet one, from the boat{endif}. I have seen you together."

    You say that it isn't like that, and that tonight it is only you.

    "There has been a quarrel," he says.
*else
    "And the other person is parking the car," says Mr Scalzo.

    You say that there is no other person.

    "Is coming later."
*endif

The Taormina is the only restaurant in {town} with cloths. It has eight tables and a fishing net, and it has never been asked for this before. Mr Scalzo consults his wife through the hatch. He comes back and offers you a sort of shelf, by the lavatories, facing a fire extinguisher, where you will not be seen by the couples and put ideas in their heads.

It is Friday, you have money in your pocket, and you have been thinking about the veal since about Wednesday. In the window there is a round table with a lamp on it.

> Say you will have the one in the window
    *if random(20) + WIL >= 57
        You say it pleasantly and go on standing there. He takes away the second knife, the second fork and the second glass, one at a time, like a man stripping an officer of his medals.
        *effects: WIL+2
    *else
        You say it, and he looks at you, and you hear yourself add that the other person may look in. He lays for two. You order a soup for them, and have to eat that as well. It is five weeks before you have the strength to say that they have been posted abroad.
        *effects: WIL-1
    *endif

    Then the veal comes, and nobody wants to try a bit. Nobody is telling you about their day. You find that you can taste things right to the edges. At the next table a man and a woman have been looking at the fishing net for twenty minutes, and the woman turns and watches you tear your bread with an expression of naked lust.

    "Next Friday?" says Mr Scalzo, defeated, with the book.
    *set: single_table
    *effects: HAP+3
    *remember Took the window table at the Taormina, every Friday
> Be sitting in the window by the time he turns round
    *requires: birth_temper = grabber
    You have had a bite of the roll, too, which in Sicily is binding. The couple who booked it are put on the shelf, where they have to sit so close that they are married by August.

    Mr Scalzo takes the credit. After that he keeps you in the window every Friday, on purpose, and sends the slow ones to the back.
    *set: single_table
    *effects: HAP+2, CHA+1, WIL-1
    *remember Seized the window table at the Taormina, and held it every Friday
> Take the shelf, and see what can be seen from it
    Everything, as it turns out, in the side of the fire extinguisher. You watch an engagement, a sacking and a man putting the cruet in his wife's bag. Mrs Scalzo, finding you so near the hatch, begins passing things through it that are not on the menu, and waiting to see your face.

    By spring the shelf has a cloth. By the next it has a lamp, and you hear a solicitor ask for it and be told that it is taken for the foreseeable future.
    *set: single_table
    *effects: INT+1, HAP+2, CHA-1
    *remember Had the shelf at the Taormina, every Friday
> Go home and learn to do veal
    The recipe serves four. They all do. You go through the book with a pencil, dividing, and arrive at quantities such as a quarter of an egg, and by the end of the year you can get a quarter out of an egg.

    You eat at the table, with a napkin, and the wireless off. Sometimes you tell the cook that it needed salt.
    *set: money += 1
    *effects: INT+2, CHA-2
