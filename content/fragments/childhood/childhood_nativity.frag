---
id: childhood_nativity
title: Second Pillar of Salt
age: 5-8
weight: 30
---
*use
    nativity
*enduse

In Ollerwich the Christmas play has Lot's wife in it. Nobody knows how she gets to Bethlehem, but there are always more children than shepherds, so there are three of her.

You are Second Pillar of Salt. You are in a bolster case, with your arms inside and a hole for your face, and you have been rolled in glue and washing soda. You have one line. When the Angel says, "And what did _you_ do?" you are to say, "I only looked."

You have said it in the bath. You have said it to the coalman. Now the Angel, who has a cold, is coming along the row, and beyond her is a great warm darkness full of coats, breathing.

First Pillar has wet herself and is dissolving from the bottom.

"Ad what did _you_ do?" says the Angel.

> Say the line
    "I only looked," you say.

    It comes out small and clear and rather hurt. Somewhere in the darkness a man says "Aye," as if it had been dragged out of him, and his wife turns and stares at the side of his head.

    Then it is the camels. You had thought there would be more of it, afterwards, but you just go on being salt.
    *set: nativity = spoke
    *effects: WIL+2, HAP-1
> Look for Mum first
    You find her. She is mouthing it. So is Dad, so is Gail, so is the coalman; the whole fourth row is opening and shutting like a fish stall, and you watch them with interest, and it goes clean out of your head that it has anything to do with you.

    You stand there for what the caretaker later says was two minutes. In the end a Wise Man carries you off under his arm. The local paper calls yours the most convincing of the pillars.
    *set: nativity = froze
    *effects: CHA-2, WIL-1, INT+1
> Tell them what she saw
    It has always bothered you that nobody asks.

    "I only looked," you say, "and it was all on fire, and there was a dog on a roof. And I'd left my good shoes. And he never even _waited_." You have more. You hop to the front so that they can hear it. You get as far as what you think of Lot's mother before the piano comes in, very loud, with "Little Donkey".

    The laugh goes right through the bolster case. Next year you are Straw.
    *set: nativity = improvised
    *effects: CHA+3, WIL-2
    *remember Enlarged the part of Second Pillar of Salt
