---
id: care_first_prize
title: The Judges' Decision
age: 47-63
weight: 80
requires: played:care_where_to_put_her && !mother_gone
topics: dementia
---
*use
    mother_gone, nativity, care_plan
    character mother
*enduse

*declare
    flag care_win
*enddeclare

{mother} has stopped eating, and it has taken you a week to find out why. She has not heard from Snowdrift Soap Flakes.

"It was the best I ever did," she says. "They might at least acknowledge."

Snowdrift Soap Flakes went out with the mangle. But the library has a picture of the packet, and you have a pot of paste, and by Friday you have made a sheet of notepaper that would deceive the chairman. You sit looking at the space underneath.

> Award her first prize, in person, with a ceremony
    *set: care_win
    You hire a dinner jacket and a rubber plant. {if care_plan = paid}The Laurels lends its lounge, and a row of residents who will clap anything.{elseif care_plan = left_to_gail}Gail says that it is lying, and that if it is going to be done in her front room there will be a proper cake.{else}The postman comes in his own time, to be the press.{endif} You go out, and knock, and come in as Mr Snowdrift.
    *if nativity = improvised
        You were once Second Pillar of Salt, and had to be drowned out by a piano. It is all still there. You do twenty minutes on the history of the flake.
        *goto triumph
    *elseif random(20) + CHA >= 59
        {if nativity = spoke}One line, and make it carry: it is the Second Pillar of Salt all over again.{endif} You announce the runners-up first, in reverse order, and watch her prepare to be a good loser.
        *goto triumph
    *else
        *effects: HAP-1, CHA-1, WIL+1
        {if nativity = froze}And you dry, exactly as you did when you were a pillar of salt.{else}You get as far as "It gives me great pleasure", and it turns out that you cannot go on.{endif} You stand there with the cup.

        "Take your time," says Mum. She turns to the room. "They've sent somebody new." And she gets up, takes the card out of your hand, reads out her own name, and is astonished.
        *remember Forged Mum a first prize, which she had to present herself
    *endif
> Award her second prize, by post
    *effects: INT+1, HAP+1, WIL-1
    She would never believe first. You put in a postal order and a paragraph saying how close it was.

    She reads it three times.

    "Who won?" she says. You had not thought of that. You say a Mrs Hobday, of Kettering.

    "_Her_," says Mum, and asks for a boiled egg. Hatred of Mrs Hobday keeps her going all that winter, and is among the last things to leave.
    *set: care_win
    *remember Forged Mum a second prize, and an enemy
> Tear it up, and ask her to tell you the slogan
    *effects: WIL+2, HAP-2
    You have told her so many things that are not so. You would like there to be one afternoon without.

    She sits up and folds her hands. "_Snowdrift_," she says. "_Because_." You wait. It is all there, you can see it, just behind her face. "It had a turn in it, at the end," she says. "It went along, and then it turned."

    You say it sounds like a winner. She has a little soup, to be polite.

*scene triumph
*effects: HAP+4, WIL-1
When you say her name she looks behind her.

She holds the cup in both arms. It is for crown green bowls, but you have turned that side away. Asked for a few words, she says that she would like to thank her family, who cannot be here today.

By teatime she has forgotten it. Then she sees the cup, and asks whose it is, and you tell her. She wins sixteen times that week.
*remember Forged Mum a first prize
