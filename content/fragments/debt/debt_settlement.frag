---
id: debt_settlement
title: In Full and Final
age: 46-54
requires: played:debt_loan && !vic_gone
weight: 70
---
*use
    vic_gone, in_debt, money, coin_trick, debt_table, debt_favour
    character vic
*enduse
*declare
    flag debt_settled
*enddeclare

With the works gone, half the town is on the stairs over the wool shop. You have to queue past men you were at school with, all reading the same poster about four-ply. When you get in, {vic} has gone on to two glasses of milk.

"I'm having to be firm with people," he says. "I took a man's piano on Monday. I've had to go round every evening since so that his girl can practise, and it's in the van."

*if in_debt
    You have come to end it. You have had it worked out by an accountant, forty pounds at a fair rate for all these years, and it is in an envelope. It is about the price of a car. He could do a lot of pianos with it.

    He puts both hands under the desk. "I don't think that's due yet."
*else
    He has been meaning to see you. His accountant says the books can't be closed with an item at the back. Elevenpence, at the rates he charges other people, compounded weekly, comes to about the price of a car. It is in an envelope. He is holding it with both hands and does not seem able to extend his arms.

    "You're under no pressure to accept," he says.
*endif

{if debt_table = family}On the safe is a paper hat from Gail's, flattened under glass.{elseif debt_table = outside}You have hardly seen him since you spoke to him through the car window. He asks after everyone, by name, in order of age.{endif} {if debt_favour = minded}You are sitting next to a wardrobe you know, and have to stop yourself nodding to it.{endif}

> Insist on settling
    *if random(20) + WIL >= 57
        You stay in the chair until it is done. He gets out the green book and a ruler, and draws the line very slowly, so that it lasts.

        "Well," he says. "There's no reason for you to come up again." He shakes your hand. You go down past the queue, a free citizen, and stand in the street with the feeling of having left a hat somewhere.
        *goto settled
    *else
        You have got as far as "Vic, I really must" when he takes out his handkerchief and begins cleaning his glasses, and you see him without them. You ask if he has had the ceiling done. You leave with matters as they were, and a calendar.
        *effects: WIL-3, HAP+1
    *endif
> Settle it without his noticing
    *requires: coin_trick = learned
    You have kept Uncle Marvo's secret since you were in party shoes, and it works as well on an envelope. You look sorrowfully at the window. When he looks back, the thing has changed pockets, and you are asking about his stomach.

    He finds out that night. The receipt comes by post, with a black border. _Beautifully done_, it says.
    *effects: INT+1
    *goto settled
> Put the envelope towards the people on the stairs
    *if in_debt
        *set: money -= 2
    *endif
    "Not as a payment," says Vic quickly.

    "No."

    "It wouldn't affect our position."

    You say you don't see why it should. He breathes out. That week the piano goes back, and a dozen households are told there has been a clerical error. They put it down to his going soft, and two of them stop paying altogether.
    *effects: CHA+2, HAP+2, INT-2
    *remember Quietly paid off a dozen of the neighbours
> Say you only came about the calendar
    He gives you two. He walks you to the head of the stairs with his hand on your shoulder, and the whole queue sees it, and for years afterwards people are careful what they say to you.
    *effects: CHA-2, HAP+1

*scene settled
*if in_debt
    *set: in_debt = false, money -= 2
*else
    *set: money += 2
*endif
*set: debt_settled
*effects: WIL+2, HAP-3
*remember Got square with Vic Sunday
