---
id: stage_back_half
title: Pugh and Friend
age: 19-24
weight: 100
requires: job = comic && !clive_gone
---
*use
    character clive
    job, clive_gone, nativity, money
*enduse
*declare
    enum stage_craft { timing, nerve }
*enddeclare

The act is a horse. {clive} is the front, because he asked first, and you are the back, and you have now seen thirty northern towns from eight inches behind him.

Tonight is the Boilermakers' Club in Widnes, between the bingo and the pies. You are dying. You can hear individual people not laughing. At the end of the sand dance Clive loses his head and bolts for the wings, and the press studs, which he was supposed to have seen to, go one after another.

Cool air. Light. You are alone in the middle of the stage, bent double, in hairy trousers, with a tail.

Four hundred boilermakers look at you. You look at where the front went.{if nativity = froze} It is the school play over again, the Second Pillar of Salt with its mouth open, and you discover that you have been getting ready for this ever since.{elseif nativity = improvised} You have not felt so well since you departed from the script as Second Pillar of Salt.{endif}

"Was it something I said?" you say.

It starts at the back, by the bar. It comes down the room like a lorry shedding its load. A man in the front row has to be hit between the shoulders.

> Stay absolutely still, and see how long it will run
    Fifty seconds. When it starts to flag you move the tail, once, and get another thirty.

    You spend the next two years finding out why. It is best if you count four before you speak; five is pathos. It doesn't work if you look at the audience, or in Yorkshire. You keep a notebook, and become rather poor company.
    *set: stage_craft = timing
    *effects: INT+3, HAP-1, CHA-1
> Walk down to the front and keep talking
    You do twenty minutes, as the back end of a horse whose marriage has broken up. You have no idea where it's coming from. Some of it is about your own family. They hold the pies.

    You can never remember a word afterwards, and have to go out every night with nothing, and are sick in a fire bucket beforehand.
    *set: stage_craft = nerve
    *effects: CHA+3, INT-2

The money doubles. In the van Clive is thoughtful. "That went well," he says, "that thing I did."
*set: money += 1
*remember Got the biggest laugh in the history of Widnes
