---
id: stage_television
title: Something You Said
age: 26-31
kind: milestone
requires: job = comic && !clive_gone
requires: chance(35) || age >= 31
---
*use
    character clive
    job, clive_gone, stage_craft, money
*enduse
*declare
    enum stage_joke { sued, sold, gave }
*enddeclare

{clive} has had to miss a week of the tour to visit an aunt. You are in the lounge of a boarding house in Rhyl, sewing up the horse, when the landlady puts on the Royal Variety and there he is.

He has no horse. He just wanders on, in a dinner jacket, as the previous act is leaving, and looks after them, and says, "Was it something I said?"

It is your line. You found it, in hairy trousers, the night the costume split in Widnes. {if stage_craft = timing}He doesn't even count four.{else}He says it as though asking the way.{endif} The royal box has to be given water.

By Christmas it's on mugs. He has a series. Children shout it at you when you do the act, and a reviewer in Crewe thinks it a pity that you've stooped to copying.

In February he comes round to your dressing room, which is a corridor, in a camel coat. He has brought a lawyer and a pineapple. "I only went in to ask about tickets," he says, "and somebody pushed me on, and it was all I could think of." He's nearly crying. The lawyer has a cheque, and a paper saying you never thought of anything.

> Take the cheque
    It is more than the horse earned in its life. Under clause nine you may not speak the five words in any public place, in that order.

    You'd be surprised how often they come up. When people leave you, from now on, you have to ask whether it was anything in particular.
    *set: stage_joke = sold, money += 2
    *effects: HAP-1, WIL-2, VIT+1
    *remember Sold five words to Clive Pugh
> See him in court
    It takes two years to come on. The judge asks what a pantomime horse is, and then asks to have the joke performed by each party, in turn, in the well of the court.

    *if stage_craft = timing || random(20) + CHA >= 63
        Clive gets a titter. You bend over, and count four. The stenographer has to be helped out, and the judge, when he can speak, awards you the authorship and one pound. No management will touch you now, but it is in the law reports, with _(Laughter)_.
        *set: money -= 1
        *effects: WIL+3, HAP+2, CHA-2
    *else
        You've never done it at ten in the morning, angry. It goes for nothing. Then Clive, getting up for his turn, catches his pocket on the rail and pulls the front off the witness box, and looks round, and doesn't even have to say it.

        He offers to pay your costs, and you refuse, and he's so hurt that you end up comforting him.
        *set: money -= 2
        *effects: HAP-4, WIL+1
    *endif
    *set: stage_joke = sued
    *remember Went to law over a joke
> Tell him he can have it, and keep the pineapple
    "There's plenty more where that came from," you say. The lawyer looks at you like a man who has put his shoulder to an open door.

    It is a fine moment, and you go over it often. There do turn out to be more where it came from. They're all slightly worse.
    *set: stage_joke = gave
    *effects: CHA+2, HAP-2, INT-1
    *remember Gave away the best joke of a lifetime
