---
id: end_single_bill
title: The Bill
age: 45+
kind: ending
weight: 30
requires: partner = none && !widowed && (single_table || played:single_vivian || played:single_committee)
---
*use
    bottle_note
    child_gone
    children
    egg_baby
    lodger_kin
    partner
    single_companion
    single_spouse
    single_table
    widowed
    character child
*enduse

{if single_table}It is a Friday, so you are {if played:single_new_management}in what used to be the Taormina, where they have been taught your ways{else}at your table{endif}. You have had the soup and the veal{else}You have cooked yourself a small, perfect dinner, and laid the table for it. You have had the soup and the chop{endif}, and it was all exactly as you like it, nobody else having been consulted.

You are considering pudding when you notice that you have put down your spoon, and that it was some time ago.

People always said this would be the bad part. {if played:single_committee}It was in the Committee's minutes: _Who will Subject have At The End?_{else}They used to lower their voices for it, at weddings.{endif} You look about for it, conscientiously, as you might feel for a step in the dark. But you have gone to so many things on your own, and have always found that you get a better seat.

{if single_spouse = at_sea}Somebody will have to tell Vivian. You wonder who they will get.{elseif single_spouse = killed_off}It will be said that you have gone to be with Vivian, and for once it will be perfectly accurate.{elseif single_spouse = confessed}You find that you are thinking of Vivian, on the deck, with the petrel, looking at a cloud you made up.{endif} {if single_companion}Ambrose will be put out. He had it down in the folder the other way round.{endif} {if children && !child_gone}{child} will go through the bill, and find something.{elseif lodger_kin}A telephone is going to ring in Toronto, and you are sorry about the hour.{endif}

{if bottle_note = lie}It has been a long reign, and Portugal has given no trouble.{elseif bottle_note = address}_Please say what it is like there_, you put once, in a sauce bottle. You will try to remember to.{elseif egg_baby = hatched}You did mean the world to a duck.{endif}

You lay your knife and fork together, so that it will be clear that you had finished.

*die Heart failure, after a good dinner
