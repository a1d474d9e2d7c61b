---
id: drink_level
title: A Leveller
age: 18-21
requires: thirst >= 5
weight: 200
topics: addiction
---
*use
    thirst, drinking, born
*enduse
*declare
    place pub { name: the Spirit Level }
*enddeclare

{if born = pub}You have carried ten thousand of them across the bar of {pub} and it has honestly never crossed your mind that they were for anything.{else}It is somebody's birthday at {pub}, and somebody's uncle says that you can't call yourself local until you've had one.{endif} A leveller is dark rum with a spoonful of brine. You carry them through to the snug. The others drink theirs and go _gaah_ and start talking about a motorbike.

You drink yours, and the floor comes up level.

You had not known that it bothered you. All your life you have been standing with one knee slightly bent, in every room, among all people, making a small continuous allowance. Now it stops. The pictures hang straight. Your arms are the right length. You say something about the motorbike and it is just what was needed, and a girl from the bakery laughs so that she has to put down her crisps.

You look round to see if everyone else has noticed. One of them has left half of his. He has just _left_ it, and gone to play darts.

In the corner is a woman of forty or so in a hairnet, with a tomato juice. She is the only one who has seen your face.

"Oh dear," she says. "Was it lovely?"

> Say yes, and finish the one by the dartboard
    It is lovely four more times. You walk home down the exact middle of the town, understanding it.

    In the morning everything is back on the slant, and a little more so. But you know now that it's only a fault, and where they keep the part.
    *set: drinking = heavy
    *effects: CHA+4, HAP+2, VIT-2, WIL-3
    *remember Found the drink that made the floors level
> Make a rule: Fridays only, and never more than three
    You write it on a beer mat and sign it. The woman in the hairnet reads it upside down.

    "That's a good one," she says. "I had that one."

    You keep to it exactly. On Wednesdays you think, the day after tomorrow.
    *effects: WIL+2, HAP-1, CHA+1
> Ask her what she means
    Her name is Mrs Ollier. She says that for most people it's a drink, and for about one in a busload it's the answer, and she has never known it end well for anyone who had the answer. She had a shop once, and a little boy.

    It frightens you so much that you order a tomato juice. It tastes like a cold wound. The floor goes slowly down again at one corner, and you bend your knee.
    *set: drinking = dry
    *effects: WIL+3, HAP-3, CHA-1
