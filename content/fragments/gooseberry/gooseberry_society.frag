---
id: gooseberry_society
title: Pennyweights
age: 14-19
requires: passion_lot = 2
weight: 100
---
*use
    obsession
    passion_lot
    pip
    place pub
*enduse

*declare
    count gooseberry_best
*enddeclare

The Gooseberry Society needs somebody with young eyes to read the scales, and will pay in lemonade. So on the last Saturday in July you are in the room over {pub}, with the windows shut against draughts, among thirty men and two women who have each brought a small padded box sealed with wax.

Nobody speaks. The berries are lifted out by the stalk, with a feather underneath. They are the size of hens' eggs, and veined, and hairy, and look as though they might be about to open an eye. They are weighed in pennyweights, like gold. The record is thirty-eight, and was set by the late Mr Lomas, whose chair is still not sat in.

You ask what they taste like. It is as if you had asked at a christening.

The junior cup goes to Hedley Crimp, a long, damp youth a year or two older than you, for a yellow of nineteen pennyweights. {if pip = swapped}It is a Lomas's Reluctant. You know where he got it, because you had a torch for four days.{elseif pip = planted}You are fairly sure there is a bigger one than that behind the chapel, on the twig Mr Lomas gave you, which you have been insulting on and off since you planted it.{else}He has been brought up to it, like a bishop.{endif} Passing the scales, he tells you kindly that it isn't something just anybody can do.

> Run and get the one from behind the chapel
    *requires: pip = planted
    You bring it in your hat. It is out of time and unsealed and can't be counted, but the chairman puts it on the pan, just to see, and goes on adding little brass weights. Twenty-two.

    "That's a Reluctant," says somebody. "Ethel _burned_ them." Hedley has gone the colour of his exhibit. You would not have thought anything could feel like this, and in fact nothing else will.
    *set: obsession = gooseberry, gooseberry_best = 22
    *effects: HAP+3, CHA-1
    *remember Walked into the Gooseberry Society with a lost variety
> Ask for a bush instead of the lemonade
    They have to hold a meeting. You are voted a two-year-old Lord Derby with a bit of mildew, and told to take off every berry but three, and to collect what the milkman's horse leaves.

    Next July you weigh in at fourteen and come last. Hedley says it's a very good weight for someone with other interests. You go home and give up your other interests.
    *set: obsession = gooseberry, gooseberry_best = 14
    *effects: WIL+2, VIT+2, CHA-2
    *remember Took up the competitive gooseberry
> Read Hedley's weight out a little low
    It has to be confirmed for the book, and you say eighteen. You could not tell anyone why. He looks at the pan, and at you, and doesn't appeal.

    On Monday there is a bush on your doorstep with its roots in a sack. The label says, _Let us see you do it, then. H. C._ It makes twelve, the first year.
    *set: obsession = gooseberry, gooseberry_best = 12
    *effects: INT+1, WIL-2
    *remember Took up the competitive gooseberry, having been challenged
> Drink your lemonade and get out into the air
    There is a whole evening out there, with people in it who have never weighed anything. You tell them about the feather, doing the faces, and it is the first time you have made anybody fall off a bicycle.
    *effects: CHA+3, VIT+1, WIL-2
