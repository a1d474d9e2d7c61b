---
id: odd_level_floor
title: The New Floor
age: 52-72
weight: 25
requires: dance_lesson = learned || dance_lesson = hid
---
*use
    dance_lesson
    partner
*enduse

The new leisure centre stands on a concrete raft, and has the only dead level dance floor the town has ever seen. For the opening they have rounded up everybody who was in Madame Lupin's Saturday class, to give a display of the Ollerwich Sidestep. You are on the register. Bunty Sproston has come from Telford.

{if dance_lesson = hid}You spent that term in the chair cupboard and have never done a step of it. There has not seemed to be a good moment to say so.{else}You have not seen her since her wedding. She has had both hips done, and gives you her hand like someone returning a library book.{endif}

*if partner = tadek
    Tadek has taken a seat at the side. He looks at the floor, and the glass, and moves three seats along.
*elseif partner = bernie
    Bernie is in the front row with her arms folded. She has been calling Bunty "your friend" since Tuesday.
*elseif partner = lal
    Lal has promised faithfully to be there, so you have asked somebody to take a photograph.
*endif

The music starts. Two down, one across, and the hitch that takes you back uphill; and there being no hill, sixteen people in late middle age set off briskly sideways, gathering speed, towards the glass wall of the swimming pool.

*if dance_lesson = hid
    All but you. You stand where you were put, alone in the middle of the floor, with one arm out, while the thuds die away. It is the very sound you used to hear through the door.

    The photograph in the paper is captioned LAST TRUE EXPONENT. You are asked to take a class.
    *effects: CHA+3, WIL-1
    *remember Was hailed as the last master of a dance {you.they} never learned
    *end
*endif

> Try to steer
    *if random(20) + VIT >= 58
        You throw in a second hitch, which has never been done, and you and Bunty go round the end of the pile, through the fire doors and down the wheelchair ramp. And there, on one in twelve, it all comes right. You go up and down it until the tape runs out, light as two leaves.
        *effects: HAP+3, VIT+1
    *else
        You steer into the Lady Mayoress, the trestle and forty glasses of warm white wine. "Who told you to smile?" says Bunty, from underneath.
        *effects: VIT-3
    *endif
> Hold on to Bunty and go with the rest
    From the pool side, you are told, it looks like something at an aquarium. Nobody is badly hurt. The council spends the library budget having one end jacked up.
    *effects: VIT-2, HAP+2
