---
id: odd_scooter_race
title: Eight Miles an Hour
age: 78-94
requires: odd_lot = 1 || odd_lot = 3
---
*use
    odd_lot
*enduse

There is a dial on your new scooter with a tortoise at one end and a hare at the other. The occupational therapist has put a piece of tape across it, about a third of the way up.

You are waiting at the crossing at the top of Pump Street when another one draws alongside. It is maroon, with a basket. The rider is a woman of about ninety in a rain hood, and she doesn't look at you. She looks straight ahead, at the red man. Then she reaches out one finger and peels off her tape.

Pump Street has sunk two yards at the far end since you were born. At the bottom is the post office, where there is one window open, and it shuts at half past twelve. It is twenty-six minutes past.

> Peel off yours
    *if random(20) + WIL >= 58
        She has the better start, but you have a week's potatoes on board and gravity begins to tell. You draw level at the chemist's. The wind is actually moving your hair. A man walking briskly is left behind as if he were walking slowly; and at the pillar box you take the inside, through a display of buckets, and go in at the door with a mop across your handlebars.

        You only wanted one stamp. You ask to see what designs they have.
        *effects: HAP+2, CHA-1
        *remember Won the Pump Street downhill, at eight miles an hour
    *else
        You lift off for a pigeon. It is only an instant, but she was never going to, and the pigeon knew it. You clip the kerb outside the florist's and go over quite slowly, like a wardrobe, into the wreaths.

        She stops on her way back up, with her pension, and reads one of the cards on you.
        *effects: VIT-2, HAP-2
    *endif
> Take the short cut through the indoor market
    You know something she doesn't, which is that they have taken out the step by the tripe stall. What you don't know is that they have put it back. You spend twenty minutes there with your front wheel in the air, and are given a cup of tea and a quarter of brawn.
    *effects: INT-2, HAP+1
> Say, "After you"
    She goes off down the hill with her hood streaming, and halfway she looks round, and slows, and stops. When you come up with her, at tortoise, she is sticking the tape back on.

    "There was a man used to do it," she says. "Thursdays. Blue one." The post office blind comes down. You both watch it.

    You say that you might be about next Thursday.
    *effects: HAP-1, CHA+2, WIL-1
