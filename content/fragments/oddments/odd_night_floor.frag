---
id: odd_night_floor
title: The Floor
age: 90+
weight: 15
requires: partner != tadek && partner != bernie && partner != lal
topics: illness
---
*use
    partner
    pit_dark, ran_away, children, child_gone, lodger_kin
*enduse

You did not fall. You were standing, and then the lino was against your face, and your left leg is lying in a way that has nothing to do with you.

It is ten past two. Nobody will look in before seven, and your voice, when you try it, would not wake a cat. The button you're supposed to wear is on the bedpost. The heating has gone off.

You are very frightened. You had thought you'd be past that.

> Go for the button
    It is nine feet. You do it on your elbows, a square of lino at a time, and wet yourself at the fourth.
    *if 2d6 + WIL / 5 >= 18
        At five to four you get a finger through the cord. A woman in another county says your name, and that she's going to stay on the line, and she does.
        *effects: WIL+3, VIT-2
    *else
        You get to where you can see it. That is where they find you, with one arm out, too cold to shiver.
        *effects: VIT-2-random(3), WIL+1
    *endif
> Pull the mat over you and last out
    {if pit_dark = sang}You sang in a worse dark than this once. You still have all the words about the corn plasters.{elseif pit_dark = held_hand}You take hold of your own hand and give it two squeezes, as you did the Mayor's.{elseif ran_away = bus}You go through the stops on the 41, all the way to the sea.{else}You go along Pump Street as it was when you were seven, door by door, naming everyone.{endif} When you get to the end you do it again. The window goes grey. You have never been so glad of a dustcart.
    *effects: VIT-3, INT+1

The hip is only bruised. {if children && !child_gone}Josie shouts at you for ten minutes, holding your foot through the blanket.{elseif lodger_kin}Kwabena comes straight from the airport, and saws the bedpost down to a height you could reach from the lino.{else}The ambulance man asks who he should ring, and waits, and then says that he'll pop in himself on Friday.{endif} You sleep with the light on now.
*remember Got through a night on the floor
