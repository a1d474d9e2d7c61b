---
id: odd_getaway_sea
title: Sea View
age: 90+
weight: 15
group: last_seaside
---
*use
    ran_away, deep_end, dance_lesson
*enduse
*declare
    local character accomplice { name: random, pronouns: she_her, role: "ninety-four, with a licence" }
    local count pounds_in_the_kitty = random(20)
    local flag tide_in = chance(50)
*enddeclare

{accomplice}, from the day centre, has found that nobody ever took her licence away. She can't see to the left and you can't turn to the right. Between you, she says, there is one good driver, and her grandson has gone to Spain and left his keys in a bowl.

*set: pounds_in_the_kitty += 10
You have {pounds_in_the_kitty.words} pounds and until the teatime tablets.

> Go by the back roads, calling out the left
    "Wall," you say. "Wall. Cyclist. Wall." It is the best conversation you've had in years.
    *effects: HAP+2, VIT-2
> Hide the keys, and take her on the 41
    She calls you a coward as far as Frodley, and then falls asleep on your arm, and you lose the feeling in it and don't move.
    *effects: CHA+2, VIT-1

{if tide_in}The sea is in, right up to the railings, brown and slapping.{else}The sea is out. You have come all this way and it has gone to Ireland.{endif} {if ran_away = bus}You find the place on the rail where you hit the peaches.{elseif ran_away = turned_back}It has taken you eighty-odd years, but this time you've brought a tin opener.{endif}
*set: pounds_in_the_kitty = -1

The money goes on whelks and gin. {if dance_lesson = learned}There's a ramp down to the sand with just the right fall on it, and you show her the Sidestep.{elseif deep_end = climbed_down}You go down the steps to the sand backwards, as you were trained to.{endif} When the policeman comes, with both your photographs, she tells him that you are on your honeymoon, and he goes and waits by the car for a bit.
*remember Absconded to the seaside with {accomplice}
