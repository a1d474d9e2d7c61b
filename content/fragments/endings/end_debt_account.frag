---
id: end_debt_account
title: Closing Balance
kind: ending
age: 30+
requires: played:debt_loan
weight: 30
---
*use
    debt_reason, debt_legacy, debt_friend, in_debt, vic_gone, money, children, widowed, married, wrong_change, lookout, spare_coat
*enduse

It began as a scratch from a rose and has got into the blood, and on the fourth night you ask for a pencil. The nurse thinks it will be a last message. You want to see how you stand.

You rule the back of the menu card down the middle.

_Had:_ {if debt_reason = teeth}forty pounds, for teeth{elseif debt_reason = tools}forty pounds, for tools{else}the satisfaction of elevenpence{endif}. {age.Words} summers, some wet. {if married || widowed}The warm side of a bed. {endif}{if children}One daughter, on loan. {endif}{if wrong_change = spent}Change for a note, from the chip shop, never returned. {endif}{if lookout = took}One coin, new. {endif}{if debt_friend}Thursdays. {endif}Any number of lifts.

_Gave:_ {if spare_coat = gave}one coat, child's. {endif}{if debt_legacy = burned}Fifteen volumes, to the flames. {elseif debt_legacy = cards}Birthday cards, by the gross. {elseif debt_legacy = collected}Some people a fright. {endif}Directions, mostly right. Blood, twice. {if money >= 7}Less than you could have.{elseif money <= 2}More than you had.{else}About what was expected.{endif}

You add it up, and then add it downwards. It will not come out. However you carry it, you are a long way behind, and there is no time now to do anything about it.

*if !vic_gone
    Vic Sunday has been in the corridor since Monday, with his hat on his knee. They let him in, and you show him the card. He goes through it with his glasses on his forehead.

    "Oh, I shouldn't like you to worry about _that_," he says. {if in_debt}"It isn't due."{else}"I'll carry it."{endif}
*else
    You know what Vic would have said. He would have put his hands under the desk. It was never meant to be paid, he'd have said, or what reason would anyone have to come up the stairs?
*endif

The nurse finds the card in the morning, and sends it down to the kitchen, where it is taken as an order for the fish.
*die Blood poisoning, with a balance outstanding
