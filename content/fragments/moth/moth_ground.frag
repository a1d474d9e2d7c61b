---
id: moth_ground
title: Four in the Morning
age: 13-17
requires: friend_lot = 3 && !moth_gone
weight: 100
---
*use
    friend_lot, moth_gone, moth_question
    character moth
*enduse

{moth} needs somebody to hold the rope. That is all you were told, and it is why you are lying on your front in the market place at four in the morning, lowering a microphone down a drain in a sock.

Moth has cassettes now, six hundred of them, and a fringe that comes down to the top lip. They have had the same school report for three years: _Who?_ The idea tonight is to get the town sinking. It does it at about the rate that a fingernail grows, but Moth thinks that most of that is probably at night.

You get one side of the headphones each. For half an hour there is a drain.

Then, a long way down, something leans on something else. It is hardly a noise at all. It is like a very large person, asleep in the next room, deciding not to turn over. It goes on for most of side two, with everybody you know on top of it.

Moth presses Stop. Your ears are touching. It seems to be a time when you could ask something, and you know by now to ask only one thing, and to make it a thing that will keep.

> "Why do you do it?"
    *set: moth_question = why
    Moth winds the rope round their hand and elbow, and wrings out the sock.

    You allow the usual three days. Then a week. After a month you mention it, and Moth says, "I've not forgotten," a little sharply, like someone being hurried in a shop.
    *effects: INT+1, WIL-1
> "Are we friends, or do I just hold things?"
    *set: moth_question = friends
    The fringe turns towards you. You can see that it has gone in, and gone a long way down, and you wish that you had a rope on it.

    Nothing comes back that week, or that term. Moth goes on calling for you, and handing you things to hold. You lie awake a certain amount.
    *effects: HAP-2, WIL+1
> "What's the best sound there is?"
    *set: moth_question = best
    You had meant it as a light one. Moth sits back on their heels, appalled.

    "I'd have to hear them all," Moth says, on Sunday. You say that a rough idea would do. But they have already got the atlas out.
    *effects: HAP+2, WIL-1

*remember Heard the town sinking, through a sock
The milkman finds you both at five, and steps over the rope.
