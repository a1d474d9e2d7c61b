---
id: odd_flatmate_cheese
title: Minutes of a House Meeting
age: 19-24
requires: odd_lot = 2
---
*use
    odd_lot
*enduse

Present: Gwil (chair), Big Sandra, a man called Toller who came to a party in February, and you, who have the box room for the summer.

Item 1. The cheese.

Gwil said that he was not angry. He said he had drawn a line on the cheese in biro and the line was now nearer the end. Big Sandra asked how the line could have moved. Gwil said that was what made it so calculated.

Toller said that property was theft. He was asked whether he had eaten the cheese and said no, he had his own.

Gwil said he would now turn off the light for ten seconds, and whoever it was could say so in a disguised voice.

It was you. You did it at two in the morning, with a ruler, and redrew the line.

> Confess, in a Scottish accent
    The light was turned on. Gwil said that he would respect the anonymity of the process. He has addressed you as Hamish ever since, and will do so in a Christmas card every year until one of you dies.
    *effects: CHA+1, WIL+1, HAP-1
> Sit tight
    After eight seconds Big Sandra said, in a high voice, that it was her. Then Toller said, in a deep one, that it was him. Then Gwil said, in his own, that he had also been having some.

    It was agreed that it had been a remarkable cheese. You were thanked for being the only person in the house who could be trusted, and put in charge of the kitty.
    *effects: HAP+2, WIL-2

Item 2. The smell. Held over.
