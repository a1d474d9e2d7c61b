---
id: crime_night
title: The Night of the Reading Room
age: 30-35
kind: milestone
requires: trouble_lot = 1 && !vic_gone && !sergeant_gone
requires: chance(35) || age = 35
topics: crime
---
*use
    trouble_lot, vic_gone, sergeant_gone, crook, money, lookout
    crime_knows_weight, crime_knows_sleeper, crime_knows_why
    character vic
    character sergeant
*enduse
*declare
    enum crime_part { rolled, informed, abed }
    flag crime_pillar_box
*enddeclare

It is Jacking Day, and the town has lifted the Gentlemen's Reading Room four feet into the air, cheered it, and gone to the pub. {vic} finds you by the tombola.

"I have sixty rollers, both Tench brothers and two barges," he says. "I'm one short. It would be from about two until about five, and you'd want flat shoes."

You ask what he is taking out of it.

"Nothing," says Vic, shocked. "I'm taking it as it is."

> Wear flat shoes
    *set: crook, crime_part = rolled
    *goto brow
> Go and find Sergeant Bligh
    *set: crime_part = informed
    {sergeant} hears you out. At two she is lying under a tarpaulin opposite the Reading Room with six constables and you. At half past, the station rings the call box to say that thirty pigs are loose in the infirmary. She knows what it is. She says so. But they are real pigs.

    When you get back, at five, there are four jacks on Salter's Brow, holding up the morning.

    Your word alone won't make a case. On your birthday the card comes as usual. _No hard feelings_, it says. _I had allowed for you._
    *effects: WIL+3, CHA-3, HAP-1
    *remember Warned the police that a building was about to be stolen
> Have an early night
    *set: crime_part = abed
    At ten past three you get up for a glass of water, and the Reading Room goes past the end of the street. Its lamp is lit. There is an old man in the window, asleep in a wing chair. It slows at the junction, and someone walking in front puts out an arm to show that it is turning left.

    You drink the water. In the morning everyone asks if you have heard, and you say no, what?
    *effects: HAP+1, WIL-1
    *remember Saw a building go by in the night

*scene brow
The rollers are wrapped in stair carpet. You take one from behind, run round, and lay it in front, and nineteen tons of half-timbering moves down Salter's Brow with a noise like a cat being pleased. {if lookout = took}Vic has put a child on the corner with a new coin. You could give it some tips.{endif}

At the chemist's the hill steepens. The building begins to arrive at each roller slightly before you do.

> Get inside and shift the encyclopaedias uphill
    *requires: crime_knows_weight
    You know where the weight is. By Volume Six the north end has lifted its nose; by Volume Twenty the whole thing is strolling. The elder Tench takes off his cap to you.
    *effects: INT+2, HAP+2
    *goto sleeper
> Put your back against it
    *if random(20) + VIT >= 62
        Your flat shoes leave two black lines that will be there for years. It stops with its porch an inch from the pillar box. You have never been so strong, and never will be again.
        *effects: HAP+3, VIT-1
    *else
        It does not notice you. It takes the top off the pillar box like an egg, and one of your shoes, and rolls on.
        *set: crime_pillar_box
        *effects: VIT-4
    *endif
    *goto sleeper
> Steer it into the pillar box
    It works as a brake. The pillar box is left at the angle of a man listening, with a long stripe of black and white paint, and under it, where you cannot get it out, one of your shoes.
    *set: crime_pillar_box
    *effects: INT+1, HAP-1
    *goto sleeper

*scene sleeper
It is on the barges, and the barges are under way, when a sash goes up. {if crime_knows_sleeper}You had been meaning to mention Mr Ormerod.{else}Nobody had told you about Mr Ormerod, who has had words with his wife and sleeps in the wing chair.{endif} He regards the passing bank.

"Is the club moving?"

> "Yes, sir. It was in the minutes."
    "Does my wife have the new address?" You say she does not. "Carry on," says Mr Ormerod, and shuts the window.
    *effects: CHA+2
> Offer to put him ashore
    He looks back at the town, where one bedroom light is on, and has been all night, waiting for him to come in and be spoken to. "I think I'll see where it goes," he says.
    *effects: WIL-1

Dawn finds you seven miles off, in a field. {if crime_knows_why}Vic is on his knees in the porch, cleaning the tile with his handkerchief.{else}There is no sign of any buyer.{endif} Your share comes in a wool-shop bag.
*set: money += 2
*effects: WIL-2
*remember Stole the Gentlemen's Reading Room, on rollers
