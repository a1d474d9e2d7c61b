---
id: mine_last_up
title: Last One Up
age: 58-66
weight: 100
requires: job = miner && !retired
---
*use
    job, retired, mine_left, mine_file, pit_dark, money
    partner
    convicted
*enduse

The nation's papers have all been scanned, and are now kept on something the size of a biscuit, which has been mislaid. The salt is cheaper from Egypt. The originals are to stay where they are, with the door shut, and as longest-serving hand you have the job of driving round to make sure nobody's asleep.
*set: retired
*if convicted
    The lump sum is for unbroken service. Yours has a prison in the middle, and you get a voucher.
*else
    *set: money += 1
*endif

{if mine_file = lost}One file was not scanned, because it could not be found. You slow down as you pass it.{elseif mine_file = published}You pass the gap where the town's file used to be. They never let you put anything in it.{elseif mine_file = sent}You take the long way, so as not to go through Lighthouses.{endif}

At the Ledge, where every miner leaves something to be collected on their last shift, you stop the van.

*if mine_left = sandwich
    Cheese and beetroot, with one bite gone. The bite has more teeth in it than you do. You try the other corner; it is like eating a roof tile, but you can tell it was a good sandwich.
    *effects: VIT-1, HAP+1
*elseif mine_left = orange
    The orange is exactly as you left it and weighs nothing at all. When you shake it, the pips rattle. It goes in your top pocket, and later on the mantelpiece, where visitors keep trying to eat it.
    *effects: HAP+1
*elseif mine_left = letter
    You unfold the docket. You have been looking forward to this for most of your life, and have quite forgotten what it says.

    It says, _If you are reading this you are STILL HERE you useless article._
    *effects: HAP-2, INT+1
*else
    You never got round to leaving anything. You dust a dead man's pork pie, and put down your watch beside it, still going.
*endif

Back at the shaft bottom the cage is waiting with its gate open. The main switch is a lever as long as your arm. The form says to go up first and have it cut off from the surface, but nobody has ever supposed you would.

*if partner = tadek
    In your snap tin Tadek has put two dinners. _In case they forget you,_ he has written on the lid. _They will._
*elseif partner = bernie
    The telephone on the wall goes. It is Bernie, in the lamp room, to say that she is on a double yellow and you are to take as long as you want.
*elseif partner = lal
    There is a note in your last sandwich. _Come up. I know it is rich, coming from me._
*endif

> Pull it, and stay a minute
    The dark arrives all in one piece. You put a finger up to where your face is.

    *if pit_dark = sang
        You give it the song from the corn plaster advertisement, both verses, as you did at the open day when the helmet came down to your nose. You leave a gap for the deep voices. It is a very long tunnel, and the last of you takes some time to finish coming back.
        *effects: HAP+2
    *elseif pit_dark = held_hand
        Your hand has gone up by itself, to about where the Mayor's was, at the open day, when you were small. You let it have its two squeezes.
        *effects: HAP+2
    *elseif pit_dark = screamed
        You check that you're still there, by screaming, as you did at the open day. On the surface, the band stops playing.
        *effects: HAP+2
    *else
        The salt ticks. It is closing up, the surveyors say, a hair's breadth a year, and will have all this shut like a book in a million or so. You find you're not in a hurry either.
    *endif

    Then you can't find the cage, and have to be talked in by telephone.
    *effects: WIL+1, VIT-1
    *remember Turned off the lamps in the mine
> Leave one bay lit, and say nothing
    You pull every fuse but the Ledge. It's a single bulb, wired in ahead of the meter by somebody's grandfather, and it seems hard on the ones who never collected.

    At the top they give you a clock. The electricity company will be looking for that sixty watts for years.
    *effects: HAP+2, WIL-2
    *remember Left a light on in the mine
