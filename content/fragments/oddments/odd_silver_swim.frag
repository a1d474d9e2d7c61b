---
id: odd_silver_swim
title: Twenty-Six Rungs
age: 72-88
requires: deep_end = jumped || deep_end = climbed_down
weight: 20
---
*use
    deep_end
    place baths
*enduse

They are taking down the top board at {baths} on Monday, for the insurance. You hear this at Silver Splash, lying on the brine with a dozen other pensioners, like dumplings. The instructor has gone to find the other cassette.

{if deep_end = jumped}You went off it once, with nine children behind you, and have been dining out on it privately ever since. Whenever you have had to do something frightful you have thought, well, I went off the top board. It strikes you that the evidence is getting rather old.{else}You came down that ladder once, backwards, past nine children with their arms folded. Seven of them are dead. It has made less difference than you would think.{endif}

There is only a bit of chain across it.

> Go up
    It takes a quarter of an hour. By the time you are noticed it is too late for anything but a whistle. The board is narrower than it was and the town, through the roof lights, a good deal lower. There is a sticking plaster on the end. It cannot be the same one.

    > Jump
        *if random(20) + VIT >= 52
            You finish a word that you {if deep_end = jumped}began the last time{else}have had ready since you were nine{endif}. Then the green bang, and the quiet; and the brine takes hold of you under the arms, like a parent, and puts you back.

            Your teeth come up separately. You are barred for life, which the manager concedes is not much of a deterrent.
            *effects: HAP+4, VIT-2
        *else
            The boy on the ladder was right. It is like hitting a road.

            You crack two ribs, and for six weeks it hurts to laugh, and people will keep asking you how you did it.
            *effects: HAP+1, VIT-5, WIL+1
        *endif
        *remember Went off the top board as a pensioner
    > Have a good look, and come down again
        The fire brigade are sent for, but you meet them halfway, and they all have to go down backwards, one at a time. {if deep_end = climbed_down}Three times, now, it has been seen done, and two of them were you.{else}Nobody ever told you that this was the hard way.{endif}
        *effects: WIL+1, CHA-1
> Stay where you are, and ask if anybody has a crossword
    Somebody has. You do it with your knees up. High above you, in the after-school session, a small pair of feet comes to the end of the board and stays there, and you think: oh, get on with it, or don't, it makes no odds, seven letters.
    *effects: HAP+1, INT+1, WIL-1
