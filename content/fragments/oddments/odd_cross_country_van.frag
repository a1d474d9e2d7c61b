---
id: odd_cross_country_van
title: The Course Record
age: 12-16
requires: odd_lot = 1 && schooling != truant
---
*use
    odd_lot, schooling
*enduse

You only meant to take the bread van as far as the cemetery. Everybody does something on cross-country; there are girls who have never been beyond the first hedge, and keep a kettle there. But the driver was telling you about his divorce, and you did not like to interrupt, and he has set you down two hundred yards from the finish, seven minutes ahead of the county champion.

Mr Tasker is looking at his stopwatch. He has taught games for twenty-six years without anything ever happening. His lips are moving.

"I always knew," he says. "I always said, one day, one of them." He puts his own tracksuit top round your shoulders. The Northern Schools Championship is in five weeks.

> Tell him about the van
    He says, "Ah," and then, "Yes, of course," and presses the button that makes the hand go back.

    He doesn't punish you. He asks if he might have his top.
    *effects: WIL+2, HAP-2
> Train
    There is nothing else for it. You get up at five and run until you are sick, every day, in the dark, with Mr Tasker behind you on his wife's bicycle, unable to understand what has gone wrong with your action.
    *if random(20) + VIT >= 60
        You come ninety-first out of two hundred, which is a miracle, and only you will ever know it. He puts it down to the change of water.
        *effects: VIT+4, HAP-1
    *else
        You come last, after the marshals have taken in the flags. He walks the final field beside you. "You've had your great day," he says. "Some never do."
        *effects: VIT+2, CHA-2
    *endif
    *remember Held a cross-country record, jointly with a bread van
> Develop a knee
    It is a tragedy, and you bear it well. The time goes up on the board in gold leaf. For decades to come, gifted children will burst their lungs on that course and be told that they are not bad, but they are no {you} {you.family}.

    You keep up the limp for so long that it never entirely goes.
    *effects: CHA+2, VIT-1, WIL-2
    *remember Held a cross-country record, jointly with a bread van
