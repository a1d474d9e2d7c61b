---
id: bernie_hearse
title: The Cortège
age: 80-90
weight: 50
topics: bereavement
requires: (partner = bernie || bernie_friend) && !bernie_gone && (played:bernie_keys || age >= 83)
---
*use
    bernie_friend
    bernie_gone
    married
    partner
    widowed
    character bernie
*enduse

{bernie} dies on a Wednesday evening, during a game of draughts, in a position that you go over from both sides afterwards and have to admit was winning.
*set: bernie_gone

She has left instructions. The undertaker's driver, a big soft man of sixty, reads them in the yard and goes pale. She failed him twice. The instructions say that she has spent enough of her life going slowly behind a learner, and that the limit on the bypass is seventy.

"I can't," he says. "There's the flowers. It's up to you, you're chief mourner."

> Get in the front, and do up your belt
    He feeds the wheel through his hands, mirror, signal, with the tears running off his chin. At sixty the wreaths begin to leave. At seventy a man in a sports car looks across, and sees what is overtaking him, and you lift one finger.

    You are at the crematorium a quarter of an hour before anybody else.
    *effects: HAP+1, VIT-1
    *remember Took Bernie to her funeral at seventy miles an hour
> Have him go at a walk, so the town can see her
    She would be livid. But word has got round, and all down Station Road they have pulled in, hundreds of them, everyone she ever passed, each exactly parallel and six inches from the kerb.

    The ones she failed have come on the bus.
    *effects: CHA+2

*if partner = bernie
    *if married
        *set: married = false
    *endif
    *effects: HAP-5, VIT-1
    You leave the board as it is. It is your move.
    *set: partner = none, widowed
*else
    *effects: HAP-3
    The next Wednesday you play yourself, and win, and it is nothing like as good as you had always thought.
*endif
