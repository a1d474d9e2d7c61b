---
id: tontine_two
title: Two
age: 78-87
requires: tontine_left >= 3
weight: 100
---
*use
    tontine_left
    tontine_sheila
    tontine_keen
    home
    partner
*enduse

One by one the Penny Club has handed in its dinner money, and now Mavis Spruce has died, of nothing at all. The post-mortem found the organs of a woman of fifty. You and Big Sheila Dutton stand on either side of the grave, in a thin rain, each with an eye on the other's footing.
*set: tontine_left = 2

The next morning, at eight, your telephone rings. There is some breathing.

"Oh," says Sheila. "You're there, then." She hangs up.

It rings at eight the next day too. By the second week you are awake at ten to, clearing your throat, so as to sound robust. {if tontine_keen}You have taken to answering it slightly out of breath, as if from skipping.{else}Once you let it ring twenty times, for a treat, and say "Hello?" very faintly.{endif} One Sunday it doesn't go until a quarter past, and you find that you are standing in the hall with your coat on.

In November she turns up with a suitcase. She says that it's daft, two lots of heating, and that the phone bill's shocking, and she would sooner have you where she can see you. She has a spare room on the ground floor, or she can take your settee. {if home = almshouse || partner = tadek || partner = bernie || partner = lal}She has not consulted the rest of your household, and says she doesn't mind them.{endif}

> Give her the settee
    *set: tontine_sheila += 2
    She overhangs it at both ends. You each do your own cooking, and then, since it would be easy to tamper with, swap plates. She turns out to like the same quiz, and to be wrong about the same things.

    In the night you hear her come and stand outside your door, listening. You hold your breath as long as you can, to give her a bit of hope.
    *effects: HAP+2, VIT+1, WIL-2
    *remember Shared a house with Sheila Dutton, each waiting for the other to go
> Say the telephone has been working very well
    *set: tontine_sheila += 1
    She says it was only a thought, and that the suitcase is for the jumble. She has to take it to the jumble, then, with you watching, and you see her for the rest of the winter in a borrowed nightdress and other people's cardigans.

    It rings at eight. You have started doing the crossword down it.
    *effects: WIL+1, HAP+1
> Tell her you know her game, and put the chain on
    "It wasn't a game," she says, through the gap. "Well, it was." She picks up the suitcase in two goes.

    After that she has the solicitor's clerk ring instead. He is a pleasant lad, and says, "Just checking, {you}!" and it is exactly the same, really.
    *set: tontine_sheila -= 2
    *if !tontine_keen
        *set: tontine_keen
    *endif
    *effects: WIL+2, HAP-3
