---
id: parveen_bridge
title: North and South
age: 60-72
requires: friend_lot = 2 && !parveen_gone
weight: 100
---
*use
    friend_lot, parveen_gone, parveen_press, parveen_bridge, parveen_role
    character parveen
*enduse

She could have had a house in the Cotswolds and a seat on the board of something. Instead {parveen} has bought a bungalow on the worst ground in Ollerwich, and goes out every morning with a string bag to be hated. She is the minister who signed the order to abandon the town, and the town is still here.

She is methodical about it. She does the butcher's, where they serve round her, then the post office, then the bench by the war memorial from eleven to twelve, in case anybody has been unable to get to her. She takes down what they say. Some of them have started bringing a flask.

Now she is on your step, eating a cheese and onion pie out of its foil.

"{if parveen_press = told}One, you were quite right, it was in the public interest. Two, I shall never forgive you. That's a nice roof.{elseif parveen_press = defended}One, I never thanked you, because you got the tonnage wrong. Two, thank you.{else}You won't remember me. I was a quiet girl.{endif} The point is, there's a bridge club on Mondays, and it's in their constitution that they can't refuse a pair."

You say that you don't play.

"I've written it out," she says, and it is in a ring binder.

> Learn the binder
    The Akhtar Two Clubs has fourteen meanings. On the first Monday the room goes silent as you come in, and the table they give you is the one by the lavatories, with the short leg.
    *if random(20) + INT >= 60
        You take them apart. You go through the Rotary Club like a bad oyster. By spring people are sitting down opposite her and saying, "You'd have had my mother in Warrington, and I double," and she is saying, "Redouble, how is she?"
        *effects: INT+2, HAP+2, CHA-2
    *else
        You trump her ace. She tells you what she thinks of that, for so long and with such a wealth of illustration that the woman on your left, who once threw an egg at her, says, "Oh, leave {you.them} alone, Parveen," and it is the first time that anyone has used her name.

        You come last for years. She suspects you of doing it on purpose.
        *effects: INT-1, CHA+2, HAP-1
    *endif
    *set: parveen_bridge
    *remember Partnered Parveen Akhtar on Mondays, by the lavatories
> Say that you will, if she gives up the bench
    "They're entitled."

    You say that they have had years of it, and that it is bad for them. {if parveen_role = opposition}You have been arguing with her since the school milk, and you know to get in while she is swallowing.{else}You have been her deputy since the school milk, and a deputy says "Yeah". She looks round to see who it was.{endif}

    She holds out until the clocks go back. For some weeks afterwards you see three or four old men standing about by the war memorial at eleven o'clock, with nobody to call a Judas. Eventually they take up bowls.
    *set: parveen_bridge
    *effects: WIL+2, VIT-1
> Tell her that you have to live here too
    "Yes," she says. "That's sound." She folds the foil in half, and in half again, and asks if you have a bin.

    She plays against the computer in the library. You see her through the window on Mondays, standing up, telling it where it went wrong. The butcher, who has heard, slips you an extra kidney.
    *effects: CHA+2, HAP-3, WIL-1
