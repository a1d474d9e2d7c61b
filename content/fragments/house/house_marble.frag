---
id: house_marble
title: Which Way Is Down
age: 79-88
requires: played:house_viewing
weight: 70
---
*use
    house_course, home, wall_name, grandchild
    place house
*enduse

There is a child in the pantry of {house}. {if home = plumb_house}You heard the window go from your chair.{else}You only came by to see that the place was all right, and you still have the key.{endif} It is about eight, with a bleeding knee, and there are others hissing in the garden.

"They said you were dead," it says.

You say that it has been discussed.

It has to bring something back or write something, or it doesn't count. {if wall_name = name || wall_name = curse}You say that in your day it was writing, and that you came in by the same window and there is a trick to the catch.{else}You ask who makes these rules, and it says they've just always been.{endif} But first it wants to know if it's true about the floors. It has brought a marble.

Getting down to the boards takes you some time, and you will need a plan for later. The child sets the marble in the middle of the hall and takes its finger off.

*if house_course = stopped
    The marble thinks, and then sets off for the north-east corner, like every other marble in town. It has been doing that for years now. You still feel like clapping.

    "That's just _normal_," says the child.

    "Yes. It was a lot of work."
*elseif house_course = confessed
    It moves about a foot, apologetically, and stops. It would do exactly the same in any house in the street; the committee has a certificate.

    "Ours does that," says the child. It is a Gandy. You should have known by the chin.
*else
    It stays there. The two of you look at it. The child, who lives at number five and goes up a step to get out of the front door, says, "That's not fair," not complaining, just reading it off.
*endif

> Give it a pencil and say which bedroom
    It is up there for a good while. You hear it ask the others, out of the window, how many Ls in _eternal_. You never go and look; it is meant for someone about sixty years off.
    *effects: HAP+3, VIT-1
> Give it the key
    "What's it for?"

    "It was for Sundays," you say. You explain as much as you think an eight-year-old can take, which turns out to be all of it. It asks why you didn't just do the right thing straight away. {if house_course = stopped || house_course = confessed}You say that you think you did, fairly nearly, and it still took years.{else}You say it was always about to be lunchtime.{endif}

    It goes out by the front door, holding the key over its head, to a silence from the garden.
    *effects: WIL-1, HAP+2
    *remember Handed on the key of Plumb House
> Rise up groaning and give it something to tell them
    You only have to get off the floor in your usual way. It goes through the pantry window without touching the sides.

    You keep the marble. {if grandchild}Your grandson is too old for it, and anyway it's a good one.{else}It's a good one, with a green twist.{endif}
    *effects: HAP+2, CHA-2, VIT-1
