---
id: odd_ducks
title: Known to Ducks
age: 33-48
kind: milestone
requires: egg_baby = hatched || egg_baby = dropped
requires: chance(15) || age = 48
---
*use
    egg_baby
    money
*enduse

*if egg_baby = hatched
    You are crossing the market place, in your good clothes, on the way to something that matters, when you notice that people are smiling at the ground behind you.

    There are nine, in single file. It happens most springs. The one you hatched in your armpit has been dead for twenty years, but she must have said something.

    > Walk them to the canal, and be late
        You have to go at their pace, and wait at the kerb. At the water they get in one after another, and turn round, and look at you, and for a moment you very nearly do.
        *effects: HAP+3, CHA-1
    > Keep your appointment
        They wait in the outer office. Nobody refers to it. You get what you came for, and are told afterwards that you seemed like a person with something behind you.
        *set: money += 1
        *effects: WIL+2, HAP-2
*else
    On the towpath a duck is sitting on a nest made mainly of crisp packets, and one egg has rolled out, down the bank, and come to rest against your shoe.

    It is pale green. You were about seven, and there was a treacle lorry.

    It is four yards, uphill, on wet grass. Somewhere behind you there is a tremendous crash, and a cheer, and a voice shouts, "Oh my God, it's _trifle_."

    > Do not turn round
        You go up on your knees and elbows. You put it back. The duck bites you on the eyelid.

        You never do find out, and when people start to tell you, you ask them not to.
        *effects: WIL+4
        *remember Got an egg safely home at the second attempt
    > Put it down first, in your hat, and then look
        It has taken you most of your life to think of that.

        It is a wedding caterer's van, on its side, and it is everything you could have hoped.
        *effects: INT+1, HAP+2, WIL-1
*endif
