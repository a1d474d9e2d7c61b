---
id: odd_backwash
title: Is That Too Hot?
age: 68-86
requires: odd_lot = 1 && partner != tadek && partner != bernie && partner != lal
group: hair_wash
requires: !single_companion
---
*use
    single_companion
    odd_lot, partner, widowed
*enduse

The place where you get your hair cut has changed hands, and now they wash it first. You say that there is no need. The girl says it's included.

She lowers you back to the basin with one hand under your skull, taking the weight. She runs the water on her own wrist. Then she starts at the temples, with her thumbs, talking to somebody else about a car.

You try to think when it last was. The doctor, in February, but that was with gloves. {if widowed}Before that, the people at the funeral, who took you by the top of the arm.{else}Before that, a man steadied you on a bus.{endif} She does behind your ears. She cups her hand along your forehead to keep it out of your eyes, as Mum did, with the jug.

"Is that too hot?" she says. "Only you've gone a bit quiet."

> Say that you have got soap in your eye
    She is very sorry, and brings a clean towel, and you hold it there for as long as you decently can.

    It is a good haircut. You go somewhere else next time.
    *effects: WIL+2, HAP-3
> Ask if she would do it again
    She looks at you upside down. Then she says that it could do with a second go, actually, and stops talking about the car.

    You go every other Friday. There is soon nothing to cut, and she clicks the scissors near it for a minute or two.
    *effects: HAP+2, WIL-1
    *remember Had a wash and cut every other Friday
