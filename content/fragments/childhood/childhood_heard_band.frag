---
id: childhood_heard_band
title: Slow, Slow
age: 6-10
requires: !mother_gone && !father_gone
weight: 30
---
*use
    father_gone
    heard_band
    mother_gone
    character father
    place flash
    character mother
*enduse

*declare
    place ballroom { name: the Alhambra }
*enddeclare

You are not allowed at {flash} by yourself, so you have brought a stick.

It is nearly teatime and the water is the colour of a knife. You have hit the reeds, a notice, and something that used to be a pram. You are lying on the end of the anglers' plank, to see how far down the stick goes, when your ear touches the wood and somebody is playing a saxophone.

You lift your head. Ducks.

You put it back. There is a piano too, and a person doing something soft to a drum. It is the sort of music grown-ups push each other about to. It goes along nicely, climbs four notes as if it is about to tell you something, and stops. Then it starts again from the beginning. Everybody knows {ballroom} is down there, with the chairs still in it. Nobody said it was open.

When you get in, {mother} is doing the potatoes and wants to know why one ear is green.

> Tell her about the band
    "That's the pumps," she says. You say that pumps don't have a saxophone. She says it's somebody's wireless, then, and you hum it for her, the whole thing, up to the four notes.

    The peeler has stopped. "Who taught you that?"

    She makes you do it again for {father}. He says sound carries in a funny way over water, and that it's a well-known thing. He doesn't say where it would be carrying from.

    By Monday it has got round the playground, and for a term people ask if you take requests.
    *set: heard_band = told
    *effects: CHA+2, HAP-2
    *remember Heard a band playing under the Flash, and said so
> Say you fell over
    "On your ear," she says.

    You say yes. It is washed, hard, with the corner of a tea towel, and you worry that this will get the tune out.

    In bed you lie on that side. It is all still there. You try several ways of going on after the four notes, but none of them is the one they meant.
    *set: heard_band = kept_secret
    *effects: WIL+2, CHA-2
