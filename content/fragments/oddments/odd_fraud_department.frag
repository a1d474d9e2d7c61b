---
id: odd_fraud_department
title: Darren from the Bank
age: 73-93
---
*use
    partner
*enduse

*tmp count kept = 0
A young man rings to say that he is Darren from the bank, and that criminals are at this moment trying to get at your money. You believe the second part.

It is raining, and there is nothing on until five. He needs the long number on the front of your card.
*goto line

*scene line
{if kept = 0}"Have you got it there?" says Darren.{elseif kept = 1}"So if we could just get back to the card," says Darren.{elseif kept = 2}Darren has stopped calling you a valued customer.{else}It has been two hours and ten minutes. Behind Darren you can hear the other Darrens going home.{endif}

> Go and look for your glasses
    *once
    *set: kept += 1
    You put the receiver on the table and make a cheese sandwich. Every so often you call out, "Getting warmer!" and drop a saucepan lid.
    *goto line
> Read him a number
    *once
    *set: kept += 1
    You read it beautifully, twice, with a correction. It is the one on the bottom of the toaster. He goes away and tries it, and comes back sounding older.
    *goto line
> Tell him about your operation
    *once
    *set: kept += 1
    Nobody has ever let you get to the end before. When you come to the drain he says, "They left it _in_?" in quite a different accent.
    *goto line
> Put Tadek on
    *requires: partner = tadek
    *once
    *set: kept += 1
    Tadek cannot hear a telephone, and has never let it hold him back. He says that the money will all go in any case. He says what it is to be young, and what comes after. When he hands it back Darren is very quiet.
    *effects: HAP+1
    *goto line
> Put Bernie on
    *requires: partner = bernie
    *once
    *set: kept += 1
    "When I strike the table," says Bernie, "I want you to stop, promptly and under control." She lets him get as far as the expiry date. You hear his headset come off.
    *effects: HAP+1
    *goto line
> Put Lal on
    *requires: partner = lal
    *once
    *set: kept += 1
    "So the bishop's got the oar," says Lal. Forty minutes later Darren can be heard asking who the swans belonged to.
    *effects: HAP+1
    *goto line
> Ask whether his mother knows what he does
    *requires: kept >= 2
    *locked He is still too fresh.
    There is a long hiss on the line. He says she thinks he is with an airline.

    His name is not Darren. He has a diploma in refrigeration, and has to get four of you a day or he isn't paid. You tell him about a cold store you know of that can never keep staff, and he says that he is five thousand miles away, and you say there's a bus.

    He rings most Wednesdays after that. He has to ask for the long number at the start, because they listen in, and you give him the toaster.
    *effects: HAP+2, CHA+1, WIL-1
    *remember Was telephoned every Wednesday by a swindler
> Blow the whistle you keep by the phone, and hang up
    It is very satisfying. The house goes quiet again, all the way up the stairs. It is still not five.
    *effects: WIL+1, HAP-2
