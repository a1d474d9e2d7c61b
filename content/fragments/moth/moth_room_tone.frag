---
id: moth_room_tone
title: Two Minutes of You
age: 20-28
requires: friend_lot = 3 && !moth_gone
weight: 60
---
*use
    friend_lot, moth_gone, pit_dark
    character moth
*enduse

{moth} has nearly finished Ollerwich. There is a list, and it is down to the Town Hall lift, a particular goose, and you.

"Not talking," Moth says. "I've got you talking. Just you in a room."

Apparently everybody's is different. Moth plays you a few: the vicar, not talking; a girl from the building society, not talking, who sounds as if she might at any moment. It is in the bedsit over the key-cutter's, where the cassettes go up all four walls and across the window. You are put on a stool. A microphone is pointed at your breastbone.

"Two minutes," says Moth, and shuts their eyes.

> Sit there
    *if random(20) + WIL >= 59
        The first thirty seconds are all swallowing. Then your shoulders come down, from where you now realise they have been since you left school.

        Moth plays it back. It is a hiss, with a sort of lean to it. You would know it anywhere.

        "That's the one I'll take," says Moth. You ask, take where? But it is only Tuesday.
        *effects: VIT+2, HAP+2, CHA-1
    *else
        At fifty seconds your stomach says "Leonora." At seventy you start to laugh, and somewhere in the second minute, with no change of gear that you can detect, it turns out to be crying. You had thought that you were fine. You had been thinking about getting some chips.

        Moth labels it without comment, and makes you a piece of toast.
        *effects: HAP-2, WIL-1, INT+1
    *endif
> Say that you would rather be left off the list
    You say that it is the only thing you have that nobody has had a go at.

    Moth nods, and rules a line through you, and then takes a new cassette out of its cellophane, writes your name on the spine and shelves it, blank, between the goose and the lift.
    *effects: WIL+2, HAP-1
> Ask to hear the day they put the lamps out in the mine
    *requires: pit_dark = sang || pit_dark = held_hand || pit_dark = screamed
    Moth was there, of course, on that open day, with the pram. They find it without looking.
    *if pit_dark = sang
        A click, and the dark. Then a tiny flat voice starts up, all by itself, and you have just time to think _who is that poor child_ before you know. You remember being brave. It had not occurred to you that you would be able to hear the teeth.
        *effects: VIT+1, HAP+1
    *elseif pit_dark = held_hand
        A click, and the dark, and very close to the microphone the rustle of a sleeve. You say that you had the Mayor by one hand down there, and it has only just struck you that somebody had the other.

        Moth is busy with a cable. "It was sticky," they say, on Friday.
        *effects: HAP+3, WIL-1
    *else
        A click, and then a scream that sends both needles over and holds them there. It goes away down six miles of tunnel and comes back with friends.

        "It's how I know the size of the mine," says Moth. "I play it quite a lot."
        *effects: CHA-1, HAP+1
    *endif

    The machine has been running all the while you listened. "That'll do nicely," says Moth, and crosses you off.
