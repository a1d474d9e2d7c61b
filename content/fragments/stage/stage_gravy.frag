---
id: stage_gravy
title: Browner
age: 32-38
kind: milestone
requires: job = comic
requires: chance(30) || age >= 38
---
*use
    job, stage_joke, money
*enduse
*declare
    enum stage_contract { by_the_pour, lump_sum }
*enddeclare

"That's super," says the voice in the headphones. "Could we try one a bit browner?"

You have a heavy cold, and only came into the building to use the lavatory. You are in a padded cupboard in Manchester with a piece of paper that says _Go on. Drown it._ Behind the glass sit five people from Mumford's Gravy. They have heard two hundred actors, including a knight.
*goto booth

*scene booth
> Ask what the gravy wants
    *once
    They confer. The gravy wants nothing for itself. The gravy has been away, possibly at sea, and has come home to find everybody safe.
    *effects: INT+1
    *goto booth
> Do it as a threat
    *once
    "Go on," you breathe. "_Drown_ it."

    One of the five crosses herself. They ask if they can keep that one for the Christmas party.
    *effects: HAP+1
    *goto booth
> Think about Clive Pugh, and the canal
    It comes up from somewhere under the ribs, slow and rich and full of longing.{if stage_joke = gave} You had honestly believed you didn't mind.{endif} There's a silence behind the glass. The chairman has taken off his spectacles.

    "That's my mother's kitchen," he says.
    *effects: HAP+1, WIL-1
    *goto terms
> Just read it out; you want to get home to bed
    You are so tired, and so full of catarrh, that it sounds like wisdom. You've got one arm in your coat when you notice that they are all standing up.
    *effects: VIT-1
    *goto terms

*scene terms
You are to be the voice of a gravy boat with eyelashes. There are two contracts. One pays a little every time the advertisement goes out, so long as you never work on any other food, or let it be known who you are. The other pays once, this afternoon.

> A little, every time
    It can't run more than a year or two.

    It is on seven times a night. You hear it through walls. You sit in cafés while people say it to each other over their dinners, badly, and you eat your chop dry. Every autumn, before the recording, you have to go and stand about in wet socks until you've got the voice back.
    *set: stage_contract = by_the_pour, money += 2
    *effects: HAP+1, VIT-2, CHA-1
    *remember Became the secret voice of a gravy
> Once, this afternoon
    It buys a second-hand car and a good overcoat, and you can tell whom you like. It can't run more than a year or two.

    The car lasts six. Somebody who is good at figures works out for you, at a party, what the other contract would have come to so far, and then sees your face and goes to get you a chair.
    *set: stage_contract = lump_sum, money += 1
    *effects: CHA+2, HAP-2
    *remember Was the voice of a gravy, for a flat fee
