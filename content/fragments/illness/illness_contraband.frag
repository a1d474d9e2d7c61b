---
id: illness_contraband
title: To Taste
age: 39-49
requires: ill && !doctor_gone
weight: 50
topics: illness
---
*use
    doctor_gone
    ill
    illness_told
    character doctor
    place works
*enduse

Nothing has tasted of anything since the diagnosis. You have a leaflet called _Herbs Are Fun_. Potatoes have to be boiled twice, in different water, to get the point out of them.

So it is nobody's business that you are standing in the lane behind {works} at midnight, where the old loading chute has left a long grey beard down the wall. You often come this way. You are only smelling it.

"Evening," says {doctor}.

She has a dog with her, or you would suspect a stake-out. The dog goes up to the wall and gives it a long, frank lick, looking at you.

> Say you were posting a letter
    "There were four of you here last week," she says. "I've had a magistrate on his knees." She doesn't ask to see your tongue. She walks you home the long way, by the canal, and tells you which of her patients you would get on with, if she were allowed to say.

    {if illness_told = nobody}At your gate she says, "Told anyone yet?" You say you've told the dog.{else}At your gate she says that half the town has stopped her to ask how you really are, and that she tells them you are a nuisance.{endif}
    *effects: WIL+1, HAP-2, VIT+1
> Ask her what one crisp would actually do
    She finds an envelope and works it out under the lamp. It comes to about twenty-five minutes, off the far end.

    "And that's the end where you're mostly in a corridor," she says. "I never said that."

    You settle on one a year, on your birthday. You buy the whole packet and go through it for the best, a folded one, and give the rest to a child. People who have watched you eat it say that they felt they should leave the room.
    *effects: HAP+2, VIT-2, INT-1
    *remember Ate one crisp a year
> Tell her you are sick of being good
    It comes out louder than you meant, and goes on longer, and some of it is about the leaflet. A light goes on in the watchman's hut.

    She waits until you have finished. "Yes," she says. "It's a rotten thing to have and it isn't going to make you a better person." Nobody has said that. They have all said you were marvellous. You blow your nose, and some of it gets on your lip, and you both notice you noticing.

    "That doesn't count," she says. "That's recycled."
    *effects: HAP+1, WIL-2, CHA+1
