---
id: odd_neighbourhood_watch
title: Incident Log
age: 58-74
requires: odd_lot = 3 && home != almshouse && !garlick_gone
requires: !feuding
---
*use
    feuding
    odd_lot, home, garlick_gone, lookout, garlick_prize
    character garlick
*enduse

Your neighbour {garlick} has started a Neighbourhood Watch, and as she is going into hospital with her veins, somebody must have the log. {if lookout = took}You mention that you have done this kind of work before, without saying for which side.{else}You are chosen for your window.{endif} You take it to bed and read back through the year.

_3 Feb. Person went past, slowly. Looked at own shoe._

_19 Feb. Same person. Stood outside baker's for six minutes, went away, came back, bought one bun._

_2 April. Person apologised to a bollard._

_11 May. Person practising a conversation. Did both sides. Appeared to lose._

You are thinking that somebody ought to do something about this poor soul when you come to the description of the coat.

There are ninety pages. Nobody else in the district has done anything at all. {if garlick_prize = licked}Inside the cover, under _Previous_, she has written _Swan_. {endif}The last entry is from Sunday. _Person stopped on bridge with face turned up, eyes shut, approx. two minutes. Sun was out. No other explanation._

You had not known that you did that.

> Keep it up faithfully
    _Monday. Person at window. Tuesday. Person at window, with sandwich._ By Thursday you have begun going out and walking past, so as to have something to put, and then hurrying back upstairs; but you always just miss yourself.

    Audrey goes through it on her return with her leg up. She says you have not caught the walk.
    *effects: INT+1, VIT-1, HAP-1
> Give her something worth writing down
    You wait until she is home and at her post. Then you go by at dusk with a rolled carpet, and come back without it. Next day you chalk a small cross on a lamp post and look at your watch. You keep this up, on and off, for three years, at some cost in carpets.

    She has had to send away for a bigger book. People say they have never seen her look so well.
    *effects: HAP+2, CHA-1, WIL-1
    *remember Acted suspiciously, as a kindness
> Tear out the page about the bridge, and keep it
    You use a ruler, so that it won't show. It goes in your wallet, behind the bus pass. Nobody has ever done your portrait before.

    The loss is noticed at once, and is the first actual crime in the history of the scheme.
    *effects: HAP+1, WIL-1
