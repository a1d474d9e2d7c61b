---
id: council_ballot
title: One Vote
age: 60-68
requires: council_seat
weight: 60
---
*use
    council_chain_end
    council_seat
    child_gone, children, partner
*enduse

They are moving the town hall back to where it was, and behind a radiator in the counting room the workmen have found two ballot papers. Mr Ince, the old Town Clerk, who is long retired but still comes in, brings them round to your house in a sandwich bag.

They are from your first election, the one you won by a single vote. Both are for Stanley Pickstock.

Stanley has stood against you nine times since. He has read every set of minutes, and sends in corrections. He has a scheme for the drains that people who understand drains go quiet about. He comes to all the meetings and sits in the public gallery, alone, with a cushion, moving his lips.

"It has no legal effect," says Mr Ince. "I merely didn't want it in my house."

*if partner = tadek
    Tadek holds the bag up to the light. "This one is mine," he says. "I thought you would be happier."
*elseif partner = bernie
    "A win's a win," says Bernie. She walks round the table. "Oh, _hell_," she says. "It isn't, is it?"
*elseif partner = lal
    Lal says that they did mean to vote, that time, and got there on the Saturday.
*elseif children && !child_gone
    You ring Josie, who confirms that it has no legal effect. "Was that what you were asking?" she says.
*endif

> Take them round to Stanley
    He reads them on the step, one and then the other. He asks you in. There is a room with maps.

    "I'd have done the drains," he says. "Then the ring road. I'd have been mayor at forty-four, and County, and then I'd have had a try for Parliament." He squares the papers on his knee. "Jean would have left. She said so, she said if I ever got in. We've had thirty years of lovely holidays, cheering me up."

    He asks if you would mind not mentioning it to her.
    *effects: HAP+2, INT-1
> Resign, and tell the ward to vote for him
    *if random(20) + CHA >= 57
        He gets in by a street. He is the best councillor the town has ever had, and within a year everybody loathes him. The drains are superb.

        You take over his place in the gallery. He has left you the cushion.
        *effects: WIL+2, HAP+1, CHA-2
        *remember Gave Stanley Pickstock his seat back
    *else
        You make a statement, with the papers in your hand. The ward is so moved by your honesty that at the by-election, in which you are not standing, half of them write your name across the slip. Stanley loses to a man who wants to bring back hanging baskets.

        You are co-opted back in the autumn. He sends in a correction to the minute.
        *effects: CHA+2, HAP-3
    *endif
> Put them in the stove, and propose his drains
    They go up like anything else. In March you move the Pickstock Scheme, by that name, and lean on people until it passes. {if council_chain_end = replica}You have passed off jar lids on royalty; this is nothing.{elseif council_chain_end = confessed}You have done one public confession, and feel that it should last.{elseif council_chain_end = redeemed}It is your second secret, after pawning the mayor's chain, and they keep each other company.{endif}

    He stops you afterwards in the car park, in tears, and says that he has misjudged you all these years. He brings you runner beans every August from then on. You have never cared for them, and you eat every one.
    *effects: WIL-3, INT+1, HAP-1
