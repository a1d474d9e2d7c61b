---
id: end_alhambra_cards
title: See Also
kind: ending
age: 45+
requires: obsession = alhambra
weight: 30
requires: home != almshouse
---
*use
    home
    alhambra_answer
    alhambra_shoe
    bernie_gone
    child_gone
    children
    dance_lesson
    heard_band
    lal_gone
    obsession
    partner
    tadek_gone
    character bernie
    character child
    character lal
    character tadek
*enduse

You are up the steps in the back bedroom, putting a card back, when you feel tired in an unfamiliar place, and come down, and sit on the floor among the shoeboxes. One of them has come with you. It is F to H. The cards have slid away across the boards to the low corner, in order.

{if alhambra_answer = published}She is under the photograph now, on the library stairs, spelled correctly. You go and check most weeks.{elseif alhambra_answer = kept}Whoever clears this room will find that it all leads up to one card, and that the card says _Seven._ You promised.{elseif alhambra_answer = unasked}You could have asked her. She was as near as that box. You find that you are still glad; it is like having a sandwich left.{else}You never found him. It strikes you, from down here, that you have been assuming a good deal from a jacket, and you look about for a pencil.{endif} {if alhambra_shoe}Downstairs the shoe stands in its jar, and is going to give the house-clearance people a turn.{endif}

*if partner = tadek && !tadek_gone
    {tadek} calls up that it is on the table and will not improve.
*elseif partner = bernie && !bernie_gone
    {bernie} calls up to ask what that was, and whether you signalled.
*elseif partner = lal && !lal_gone
    {lal} is due back at six, so you have plenty of time.
*elseif children && !child_gone
    {child} has said that when you go she is getting a skip. She has also, you happen to know, been reading them.
*else
    There is nobody to call out to, which saves deciding what.
*endif

It is easier lying down. Your ear is against the floorboard. {if heard_band = told || heard_band = kept_secret}And there they are, just where you left them as a child, with the saxophone a little flat.{else}You had always heard that some people could hear it, and put it down to the pumps. It is quite a small band.{endif} {if dance_lesson = learned}Your feet, a long way off, begin the Sidestep.{elseif dance_lesson = hid}You wish now that you had not spent those Saturday classes in hiding.{endif}

It goes along nicely. It climbs four notes.

The drummer is very good.

*die A stroke, while filing
