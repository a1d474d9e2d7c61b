---
id: end_widowed_two_cups
title: Two Cups
age: 55+
kind: ending
weight: 30
requires: widowed && partner = none
requires: home != almshouse
topics: bereavement
---
*use
    home
    bargain
    bernie_gone
    child_gone
    children
    lal_gone
    lodger_came
    money
    partner
    ran_away
    single_companion
    tadek_gone
    widowed
    character bernie
    character child
    character kwabena
    character lal
    character tadek
*enduse

You have got down two cups again. It happens about once a week, and your rule is to fill them both and drink the second as a fine.

It is a nice morning. You take them over to the chair. {if tadek_gone}The gas meter has started making its noise again, the one {tadek} stopped on the day you met, and you have been looking for a beer mat of the right thickness.{elseif bernie_gone}The draughts are where {bernie} left them. Last night you saw a way out, and you have been putting off making the move because of how she would take it.{elseif lal_gone}You cut your toast into very small squares before you eat it, and look at each side. There has been nothing from {lal} since the boat was found, but it would be so stupid to swallow one now.{endif}

{if single_companion}The telephone goes at eight. That will be Ambrose, with his egg. He will give it twenty rings and then look out his key, and put on a tie.{elseif children && !child_gone}{child} is coming at eleven, with some things for you to sign.{elseif lodger_came}There is an airmail letter from {kwabena} on the mat, which you are saving for when you can bend.{else}Nobody is coming until Thursday, and you have nothing you need be dressed for.{endif} {if money >= 7}There is a great deal in the bank, which you had both been keeping for later.{elseif money <= 2}There is just enough in the jug for the milk.{endif}

You drink yours. There was something you wanted to say, about the people opposite. You have been saving things up ever since the funeral, and there is such a lot now, and nowhere to put it down. Then the cup is on the carpet, and your arm is nothing to do with you.

{if bargain = kept}You gave up pink wafers once, and got a cat back. You have offered a great deal more since, and had no reply.{elseif bargain = broke}You broke a promise to God once, about pink wafers. You know that it was not because of that. You have been over it, and you know.{elseif ran_away = bus || ran_away = turned_back}You have the feeling you had at the 41 stop, with the peaches, of having come out without something and its being too late to matter.{endif}

The other cup is on the arm of the chair, where you can't get at it. It goes on steaming for some time.

*die A stroke, between the first cup and the second
