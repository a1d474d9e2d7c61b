---
id: drink_toast
title: For Medicinal Purposes
age: 72-84
requires: played:drink_level
weight: 70
topics: addiction
---
*use
    drinking, drink_kid, drink_amends, drink_champion
    place pub
*enduse

The snug at {pub} is to be knocked through into a carvery, and on its last night the brewery sends a young man with a laser to measure up. He puts it on the floor of the snug. He taps it, and tries again.

"That's funny," he says. "This room's dead level."

The landlord says it always has been. It's on the old chimney footing. It is the only level floor in the street, and that's why they put the new drinkers in here: less spillage.

You are sitting where you sat at your first. You had walked in from the public bar, with the glass in your hand, and sat down, and drunk it, and felt the floor come right.

{if drinking = dry}You have in front of you the latest of enough tomato juices to float the bar.{elseif drinking = heavy}You work out roughly what you have spent, and it comes to the carvery, and the car park.{else}You have been counting to three for half a century.{endif} {if drink_kid = saved}Dougie Platt, who has driven you here and is bald now, has put his head down on the table and is shaking.{endif} {if drink_amends}You wish Hetty had lived to put it on a graph.{elseif drink_champion}They have given you the quiz shield to take home, and it is digging in your leg.{endif}

The landlord is pouring the last of the rum, on the house, and has got to you.

> Cover the glass, and just sit in the room
    You put both feet flat. You wait. Slowly, with a click that the young man looks round at, you straighten your knee.

    It is about two-thirds as good. The rest must have been the rum.
    *if drinking != dry
        *set: drinking = dry
    *endif
    *effects: WIL+2, HAP+2
    *remember Learned, a lifetime late, that the snug floor was level anyway
> Take it into the public bar, as a control
    You stand on the worst of the slope, by the dartboard, and drink it off.

    Up comes the floor, sweet as ever, like a dog that has been waiting outside a shop.
    *if random(20) + WIL >= 58
        "No, it's both," you tell them, and put the glass down, and ask someone to get your coat rather quickly.
        *effects: INT+2, HAP+1, VIT-1
    *else
        You say that a single result proves nothing.
        *if drinking != heavy
            *set: drinking = heavy
        *endif
        *effects: HAP+2, VIT-4, WIL-3
    *endif
> Tell the young man his machine is wrong
    He says it's accurate to a tenth of a millimetre. You say that you have given your life to this question and he has been here since six. He looks at you, and he has been nicely brought up.

    "They do drift," he says.
    *effects: INT-2, HAP+1
