---
id: stage_cruise
title: Biscay
age: 42-55
weight: 100
requires: job = comic
---
*use
    job, dance_lesson, stage_craft, stage_joke, stage_contract, money
    convicted
*enduse

The trouble with a ship is that if you die on Monday you have to have breakfast with them until the nineteenth. You are doing a winter on the _Duchess of Lorne_, billed below the ice carving{if stage_contract = by_the_pour}. Being the voice of a gravy pays the bills, but you like to be looked at while you speak{endif}. You died on Monday.

*if convicted
    It is the only line that will carry a comic with a record. It pays two-thirds, and at every port you are kept aboard with the laundry.
    *set: money -= 1
*endif

Now it's Thursday, and force ten. The piano has been across the Neptune Lounge twice. Something has gone bang, low down, and the engines have stopped, and a shipload of pensioners in life jackets have been mustered here and told there is no cause for alarm by an officer who then ran.

The purser crawls up to you. "Do something," he says. "Anything. Not the act."

The floor is at about the pitch of a shed roof. It comes to you that you are the only person on board who is standing up, and that it's very like home.

> Teach them the Ollerwich Sidestep
    *requires: dance_lesson = learned
    It was made for this. Two down, one across, and the hitch: you can hear the Saturday class piano. You take a retired judge, then a table of eight. By midnight the whole lounge is going up the slope in line whenever she rolls, and the captain says afterwards, at the inquiry, that he can't account for it but it seemed to help.
    *set: money += 2
    *effects: HAP+2, VIT+2
    *remember Trimmed a liner with the Ollerwich Sidestep
> Just tell them about where you come from
    *if stage_craft = nerve || random(20) + CHA >= 61
        You have never thought of it as material. You tell them about the soup that is deeper at one side. You tell them about the man who went down for the milk and was a storey short. They think you're making it up, and they howl; and each time the ship falls off a wave, you wait, with one hand on your hip, as if for a heckler.

        You do four hours, until the tug comes. It's the best you will ever be, and nobody there is under seventy or in the business.
        *set: money += 1
        *effects: CHA+3, HAP+2, VIT-2
        *remember Did four hours in a force ten
    *else
        You open with the ballroom that sank with the band still playing. You see, as you get to the end, that it's the wrong story for the room.

        You're put ashore at Vigo, with your fare deducted.
        *set: money -= 1
        *effects: CHA-3, HAP-2
        *remember Was put ashore at Vigo
    *endif
> Wait for the next bang, and say the five words
    The funnel, or something like it, goes past the window. You look after it. You count four.

    "Was it something I said?"

    It breaks the room like an egg. They cry, they hold each other's straps. Afterwards a woman tells you that it was very naughty to pinch Clive Pugh's joke, but she's sure he would understand.{if stage_joke = sold} His lawyers, one of whom was on B Deck, do not.{elseif stage_joke = sued} You give her the reference in the law reports.{endif}
    *if stage_joke = sold
        *set: money -= 2
    *endif
    *effects: HAP+2, WIL-1
> Get down on the carpet with everyone else
    You're as frightened as they are. You end up wedged under a banquette with a Mrs Tuffnell, who tells you, since it hardly matters now, exactly what is wrong with your act. She is right in every particular. When you're both saved it is very awkward.
    *effects: INT+2, WIL-2, HAP-2
