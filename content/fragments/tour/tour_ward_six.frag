---
id: tour_ward_six
title: Positively the Last Appearance
age: 82-90
requires: tour_joined && !queenie_gone
weight: 70
topics: bereavement, illness
---
*use
    tour_joined
    queenie_gone
    tour_style
    tour_finished
    tour_secret
*enduse

"They want to take a bit out," says Queenie. "I said, I've been cut in half four thousand times, and never by anyone who needed a lie-down after. He didn't laugh. He's about twelve."

She has said no to the bit. She takes up so little of the bed in Ward Six that the tea trolley keeps going past. You have brought grapes, and she has made them disappear, though not by eating them; you will find them later, in your hat.

She would like to do the act. Tonight, after the drugs round, for the five other beds. She has it all worked out: two bedside lockers, a tea tray for the blade. The only thing is that she can't get her knees up any more, so there will be nowhere for her to go when the saw comes down.

"So you'll have to do it," she says. "The actual magic. It had to happen sometime."

> Do the act
    You wear the tailcoat. {if tour_style = comic}You do all the old rubbish, calling her legs like a cat, and the woman in the end bed has to be given oxygen.{else}You do it dead straight, by the light of the exit sign, and the night sister stops in the doorway with a bedpan.{endif} You bring the tray down across the blanket, an inch above her, and draw it slowly back and forth.

    There is nothing to see. She is plainly all there. But she gives the little gasp, and lets her head fall to one side, and then away down the bed, a shocking distance away, her feet begin to dance.

    The woman opposite says, "Oh, put her back. Put her _back_."

    You put her back.
    *effects: HAP+1, CHA+1, VIT-2
    *remember Sawed Queenie Zammit in half for the last time, with a tea tray
> Tell her to have the operation, and you'll do it at Christmas
    You have a real row, in whispers. She calls you a hatstand. In the end she says all right, if it will stop you making that face, and you book Nether Peover for the nineteenth of December and show her the receipt.

    She gets five more months, and hates about three of them. On the nineteenth you go and sit in the hall, since it is paid for.
    *effects: WIL+1, HAP-3
> Get on the bed, and say it's your turn in the box
    In all these years you have never asked. She has herself cranked upright, and takes the tray in both hands.

    "Look as if you trust me," she says. "No, that's wind. That's better."

    You lie looking at the ceiling while she saws, with long strokes, breathing through her mouth. She is much better at it than you.
    *effects: HAP+1, WIL-2

*set: queenie_gone
She goes on a Wednesday, while the nurse is looking the other way at something Queenie has pointed to. {if tour_finished}Ron went in the spring, so there is nobody to tell.{elseif tour_secret || played:tour_reappearance}You put a notice in the Goole paper, for her husband.{else}You put a notice in the theatrical paper, under Resting.{endif} She has left you the saw.
