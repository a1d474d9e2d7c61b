---
id: feud_pear
title: The First Pear
age: 12-17
requires: trouble_lot = 3 && !garlick_gone && !father_gone
weight: 150
---
*use
    trouble_lot, garlick_gone, father_gone, feuding, garlick_prize
    character garlick
    character father
    place town
*enduse
*declare
    enum feud_first { ate, returned, halved }
*enddeclare

Yards in {town} seldom stay with their houses. Your family's is behind Brine Street these days, with a shed and a washing line, and you are sent there with the key when you are being a certain way. Next to it live the Garlicks. They have a pear tree, planted the day {garlick} was born.

The ground under the tree is going east at an inch a year. The fence, which is on a different bit of ground, is not. {father} has shown you the place where the trunk has started to lean on the planks, like someone in a queue.

This September, for the first time, a pear falls on your side.

You have just picked it up when an envelope comes through a knothole. It has violets on it.

_Some people may not be aware that a pear belongs to the person whose tree it is. Yours sincerely, A Well-Wisher._

You can see her eye. {if garlick_prize = licked}There is a postscript. _Some people will put their tongue on anything._{elseif garlick_prize = spared}There is a postscript. _Some people have a history of moving other people's mirrors._{endif}

> Eat it, facing the knothole
    It is as hard as a doorknob and takes the skin off your teeth. You eat it for twenty minutes, with sounds of pleasure, core and all, and post the stalk back through the hole.

    The eye has not blinked. "I see," says the fence.
    *set: feud_first = ate, feuding
    *effects: WIL+2, VIT-2, HAP+1
    *remember Ate Audrey Garlick's pear
> Throw it back over
    You lob it gently. There is a pause, and the sound of a cold frame.

    The second envelope must have been written in advance, because it comes at once. _It has been bruised._ You decide that you will simply never rise to this, and on the way home you think of six replies.
    *set: feud_first = returned
    *effects: WIL-1, HAP-1
> Cut it in two and offer her half
    You use the shed knife and pass it over the top. There is a rattle, which you recognise after a moment as kitchen scales.

    "Mine's bigger," says Audrey. She sounds shaken. "Are you trying to be funny?"

    You say you were trying to be nice.

    "Well, don't," she says. A sliver of pear comes through the knothole, to make it level.
    *set: feud_first = halved
    *effects: CHA+2, WIL-1
