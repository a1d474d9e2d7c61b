---
id: childhood_capsule
title: To Be Opened in Fifty Years
age: 7-10
weight: 30
---
*use
    capsule
*enduse

The jar held a gallon of pickled onions, and the people of the future are going to know it. It is to go under the playground on Friday and come up in fifty years, when, Miss Orrell says, you will all be nearly sixty. Everybody laughs.

Each child may put in one thing. So far there is a bus ticket, a tooth, a drawing of a horse and seven more drawings of the same horse, by the girl's friends. You go up one at a time, behind the blackboard, and nobody is to see.

You have brought three things, to be on the safe side.

> Put in your best marble
    It is the big green one with the twist, the one that has beaten everything in Pump Street and once rolled uphill. Miss Orrell said that it should be something that matters, and you seem to be the only person who was listening.

    You hear it go down through the horses and click on the bottom. You want it back at once.

    They put the tarmac over on Monday. For the rest of your time at the school you play on that exact spot, whatever the game is, and are no use to any team.
    *set: capsule = treasure
    *effects: WIL+2, HAP-2
> Put in the note about what you did
    It says: _It was me that let the school stick insects out. I thought they would like it. I have let everyone go on looking after the sticks._

    You have signed it with all your names. By the time anyone reads it you will be too old to be sent to the Head.

    You feel so much lighter that you run round the playground twice. On the way back in you pass the tank, where this week's monitor is putting in fresh privet.
    *set: capsule = confession
    *effects: HAP+2, WIL-1
> Put in your message to the people of the future
    You have been hearing a lot about them, with their silver suits and their dinners in a pill, and you have had about enough.

    _Dear Future,_ it says. _You think you are so grate. You smell of onions._

    It is the cleverness of this that keeps you awake. They _will_.
    *set: capsule = insult
    *effects: INT+1, CHA-2, HAP+1
