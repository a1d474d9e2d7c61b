---
id: bernie_night_rally
title: Ninety Left
age: 29-38
weight: 80
requires: (partner = bernie || bernie_friend) && !bernie_gone
---
*use
    bernie_friend
    bernie_gone
    partner
    character bernie
*enduse

*declare
    flag bernie_navigator
*enddeclare

All day {bernie} sits at twenty-eight miles an hour beside people who are crying. It has to come out somewhere. She has bought a small orange saloon, removed everything from it that was comfortable, and entered the Three Counties Night Trial under her mother's maiden name, since the Ministry would sack her.

She needs somebody in the other seat with a map, a torch and a strong stomach. "It's you or Mr Hibbert from the test centre," she says. "And he hums."

> Take the map
    *set: bernie_navigator
    *goto lanes
> Offer to do the flasks
    You spend the night in a lay-by in Wales with the other flasks, one of whom teaches you cribbage. At ten past three something orange goes by, sideways, at the height of the hedge. Mr Hibbert's face is in the window like a plate on a dresser.

    They come fourth. All through breakfast the two of them say "That _gate_," and have to put down their forks. It is like that most weekends afterwards. You become very good at cribbage.
    *effects: INT+2, HAP-2, VIT+1

*scene lanes
Nobody has told you that you will never look up. The whole of Wales happens in a circle of torchlight on your knee, while somebody beats the underside of the car with chains. You say "Ninety left," and before you can think whether you meant it she has thrown both your lives at a black hedge, and there is a road there.

She has never believed anything you've said before without checking.

At three in the morning you are lying second. The route goes round three sides of a mountain. Across the fourth side runs a dotted line, and the word _Ford_, or possibly, under your thumb, _Fort_.

> Call the dotted line
    *if random(20) + INT >= 60
        It is a ford. It comes in at the gear lever and leaves by the back doors. You reach the last control so early that the marshal is still in his sleeping bag, and Bernie gets out, walks a little way off, and howls at a sheep.

        The cup is the size of an egg cup. She lets you have it on alternate weeks.
        *effects: HAP+3, VIT-2
        *remember Won the Three Counties Night Trial, from the passenger seat
    *else
        It is Iron Age, and very well preserved until you get there.

        You wait for dawn on the inner rampart. She does not shout. She says, "You sounded so _sure_," with a kind of wonder, and enters you both for the next one.
        *effects: INT-2, VIT-2
        *remember Navigated a saloon car into a hill fort
    *endif
> Keep to the road
    You come second, by half a minute. It is a remarkable result for a first attempt, and she puts the plaque in a litter bin at Corwen.

    Ten miles on she turns round and goes back for it. "You were sick very quietly," she says. "I noticed that."
    *effects: WIL+1, VIT-1, CHA+1
