---
id: feud_well_wisher
title: Nothing on Monday
age: 80-88
requires: played:feud_pear && !garlick_gone
weight: 90
topics: bereavement
---
*use
    garlick_gone, feuding, feud_last, feud_malice, feud_deed
    character garlick
*enduse

The ambulance came for {garlick} on Friday and went away without hurrying. On Wednesday a niece calls, with a car running, to say that there are some things with your name on.

The first is a set of box files, one for each year, holding a carbon of everything she ever sent you. {if feud_malice >= 3}Your replies are there too, in plastic sleeves. She has marked them out of ten. You got a nine, once, and cannot now remember what for.{else}Where you did not reply she has filed a blank sheet, with the date.{endif} {if feud_deed = cut}Under the year you used the saw there is a slice of pear wood, sanded.{endif}

The second is an urn.

"She wants to go under the pear tree," says the niece. "On the east side. She was very clear. Is that her side?"

{if feud_last = released}You say that you gave up having a side some time ago. But on the deeds it is yours.{else}It is not. It is yours, by about a yard.{endif} She has worked it out: she will be trespassing for ever.

The third is a notelet. Violets.

_It will have been noticed that somebody has gone first. Some people would call that winning. I did wish you well, you know. It was not just a thing I put._
*set: garlick_gone
*if feuding
    *set: feuding = false
*endif

> Put her where she asked
    You do it with a serving spoon, as you can't manage the spade, and it takes most of the day. You give her the best spot, out of the drip.

    The next crop is the heaviest there has ever been. You try one. It is as hard as a doorknob and takes the skin off your teeth.
    *effects: HAP+1, VIT-2
    *remember Let Audrey Garlick have the last word
> Put her four inches over
    You measure it. West of the line, on her own side, where she has every right to be and nothing to complain of.

    It is the cruellest thing you have ever done, and you lie awake, and at five in the morning you are back down there in your slippers with the spoon.
    *effects: VIT-3, WIL-1, HAP+2
    *remember Buried Audrey Garlick twice
> Answer it
    You go into town specially. They have only the one sort now, with a sloth on.

    _It has been noticed,_ you write, _that somebody has left ash all over a yard._ You sit for a while. _Kindly come and see to it._

    You post it through the knothole, which you have kept.
    *effects: HAP-2, WIL+2
    *remember Had the last word with Audrey Garlick
