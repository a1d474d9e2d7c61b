---
id: alhambra_dive
title: Soft Shoes Only
age: 34-45
requires: obsession = alhambra
weight: 60
---
*use
    alhambra_clues
    dance_lesson
    deep_end
    heard_band
    money
    obsession
    place flash
*enduse

*declare
    flag alhambra_shoe
*enddeclare

The Alhambra is at the bottom of {flash}, with whatever it knows about the eighth bandsman, and the difficulty is getting the water to accept you. The bottom half is brine. It has taken a course of evening classes, the holiday money, and four stone of sash weights, and you are now sitting on the side of a rowing boat, dressed as a seal, while a plumber called Big Maurice checks your taps.

"Twelve minutes," he says. "When I tug, you come. People get interested, down there."

{if deep_end = jumped}You went off the top board at the Baths when you were too small to see over the rail. You go over backwards before he has finished speaking.{elseif deep_end = climbed_down}You once climbed back down from the top board at the Baths, past the whole queue. You have had thirty years to think about that ladder. You look round for one now, and Maurice, who has seen the look before, puts a finger on your chest and tips you in.{else}You nod, and the weight of the nod takes you over.{endif}

Brown; darker brown; then a shimmer as over a hot road, and you drop through it into water as clear as gin. Nothing rots here. {if heard_band = told || heard_band = kept_secret}You hold your breath and listen, as you did on the plank. There is only your own pulse, in strict tempo. {endif}You go in by the skylight. The chairs are all on the ceiling, in rows. The paper streamers stand straight up from the floor, furred with salt, and a notice asks you not to jive.

Seven music stands. You count them twice. Behind the drums, where nobody on the floor could have seen it, there is a beer crate with a cushion on.

The line tugs.

> Go up
    You go, looking down between your flippers. In the boat you draw the crate six times before your hands warm up enough to do it properly. Somebody used to sit there and _watch the drummer_.

    Maurice asks if there was any lead on the roof.
    *set: alhambra_clues += 1
    *effects: WIL+2, HAP-1
> Take one more minute, and look behind the crate
    *set: money -= 1
    *if random(20) + VIT >= 59 || deep_end = jumped
        A shoe. Black, with a strap, size three, soled with a piece of cereal packet. The right toe is worn through, in just the place where you would wear it if you spent every evening working a pedal that wasn't there.

        You come up with it in your teeth. It lives on the mantelpiece in a jar of brine, and visitors learn not to ask.
        *set: alhambra_shoe, alhambra_clues += 2
        *effects: HAP+3, VIT-1
        *remember Dived to the Alhambra and brought back a shoe
    *else
        You touch the crate, and the cushion gives up its stuffing all at once, like a sneeze. You can't see your hand. You swim hard for the skylight and it is the dance floor. In the end you undo the belt, and the brine fires you up through forty feet of lake and most of the way out of it.

        The weights were hired. You are deaf on one side until Christmas, and have a foxtrot in the other.
        *effects: VIT-3, HAP-2
    *endif
> Have one turn round the floor first
    {if dance_lesson = learned}The floor slopes at just the angle the Sidestep was made for. Your legs remember it from Saturday mornings, flippers and all.{else}You don't know the steps, but at this speed nobody could tell.{endif} You go once round, with your arm out, raising a slow white smoke. It uses all the air you had for research.

    "Find anything?" says Maurice. You say no. He asks why you're looking like that, then.
    *effects: HAP+3, INT-2
    *remember Danced in the Alhambra, forty feet down
