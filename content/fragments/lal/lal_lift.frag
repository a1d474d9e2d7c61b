---
id: lal_lift
title: Halfway Up
age: 20-27
kind: milestone
requires: love_lot = 3 && (chance(25) || age >= 27)
---
*use
    born
    bottle_note
    love_lot
    partner
    place lift
*enduse

*declare
    character lal { name: Lal, pronouns: they_them, role: "a boat-dweller", gone: lal_gone }
    flag lal_friend
*enddeclare

You only stepped aboard to hand back a hat. It had blown on to the towpath, and the boat was right there, and then a gate came down behind you and two hundred and fifty tons of water began going up in the air. Twenty-five feet above the river, {lift} makes a noise like a cow in a cathedral, and stops.

"So by then the bishop's got the other oar," says the owner of the hat, coming up out of the cabin with two mugs. "Sorry, have we met? I'll go back a bit later. It's better from here."

This is {lal} Ferriby. They paint signs, and sharpen things, and were expected in Ollerwich last Thursday. The boat is called _Presently_. {if born = boat}You notice that the ropes are a disgrace, and have recoiled two before you can stop yourself.{endif} A man shouts up through a traffic cone that the part is coming from Wigan.

It is October, and it takes until morning. You eat a jar of pickled eggs. You hear the middles of a great many stories, and tell some things yourself that you had not known were stories, and Lal listens with their whole face, like someone watching a house burn. {if bottle_note = lie}You even confess to the throne of Portugal, which you claimed as a child in a note dropped from the gantry overhead. Lal gets up and bows, and hits their head.{elseif bottle_note = address}You point out the gantry you once dropped a sauce bottle from, with a note to ask the finder what it was like there. "Mixed," says Lal.{endif}

Towards dawn they say, "I'm here till the blackthorn's out. Then I go up the cut till autumn. Every year, it's not a thing that gets cured. I like to say so early on, while people can still get off."

Neither of you can get off. When at last you can, they give you a heel of bread for the walk home, and halfway along the towpath you bite on a piece of paper. It says _Well?_

> Turn round
    *set: partner = lal
    Lal is sitting on the roof, pretending to splice something.

    "I put it in at about nine last night," they say. "I've been trying to get you to eat that bread for _hours_."

    By Christmas there is a paintbrush in your tooth mug, and every clock you own has come to seem a bit hysterical.
    *effects: HAP+3, WIL-2
    *remember Got stuck in the boat lift with Lal, and stayed stuck
> Send back a pie, with "Friends. Sundays. Bring the bishop" in it
    They come on the Monday, having eaten part of the message, and stay until two. It goes on all winter, and the next. You keep their post, and a pair of their socks. You never do get the beginning of the bishop.
    *set: partner = none, lal_friend
    *effects: HAP+2
    *remember Kept a winter chair for Lal Ferriby
> Keep walking, and finish the bread
    *set: partner = none
    It was a perfect night, and you can see just how it would go on, with you on the bank looking at your watch. You would rather keep the one.

    You go home and sleep until teatime in a bed that is where you left it.
    *effects: WIL+2, HAP-2, CHA-1
