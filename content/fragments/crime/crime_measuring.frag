---
id: crime_measuring
title: Members Only
age: 22-29
requires: trouble_lot = 1 && !vic_gone
weight: 80
topics: crime
---
*use
    trouble_lot, vic_gone, crime_parcel, dads_level, born, job
    character vic
*enduse
*declare
    flag crime_knows_why
    flag crime_knows_sleeper
    flag crime_knows_weight
*enddeclare
*tmp count looked = 0

{vic}, who arranges things from over the wool shop, would like to know the size of the Gentlemen's Reading Room. He says it is for a carpet. {if crime_parcel = delivered}He says you were so good with the roller.{elseif crime_parcel = surrendered}He says that it would wipe out that business on the bridge.{elseif crime_parcel = returned}He has been careful to pick a weekday, as you like your Saturdays.{endif}

It stands at the top of Salter's Brow: one storey, black and white, with a cupola. It has twelve members and admits nobody else. You get in by carrying a clipboard{if job = assessor}, which you have anyway{endif}. The steward says that you may have ten minutes, and must not rustle.
*goto room

*scene room
{if looked = 1}The steward has taken out his watch.{endif}

> Look at how it's fixed down
    *once
    *set: looked += 1, crime_knows_weight
    {if dads_level = learned}You shut your eyes and ask your knees, as Dad taught you.{elseif born = jackers}You were raised under buildings, and go straight to the hatch.{else}You drop your pencil and follow it behind a bookcase.{endif} It isn't fixed down. It sits on its timber frame like a butter dish, nineteen tons of it, and all the weight is in the north end, with the encyclopaedias.
    *effects: INT+2
    *if looked >= 2
        *goto report
    *endif
    *goto room
> Look at the members
    *once
    *set: looked += 1, crime_knows_sleeper
    There is one in. He is in a wing chair, under a newspaper announcing something that you did at school. The steward whispers that this is Mr Ormerod, that he has had words with Mrs Ormerod, and that on most nights it is thought kinder to lock up round him.
    *if looked >= 2
        *goto report
    *endif
    *goto room
> Look round the back
    *once
    *set: looked += 1, crime_knows_why
    The back door is five feet high and opens on the bins. An old woman is kneeling inside it, doing the lino. She has cleaned here for thirty-four years, she says, and never once come in at the front; it's in the rules. She's heard the porch has a lovely tile.

    She presses a fist under her ribs and takes out a stomach tablet. You have seen that done before, exactly, by someone with the same ears.
    *effects: HAP-1
    *if looked >= 2
        *goto report
    *endif
    *goto room

*scene report
Vic reads your figures in the car, holding them well away.

"And the width of Salter's Brow, would you say? At the chemist's?"

> Ask what sort of carpet needs the width of the road
    "A fitted one," says Vic.

    He watches the cupola through the windscreen until the glass mists. "It's down for Jacking Day in a few years. They'll have it four feet in the air, and then they'll all go to the pub. It seems to me almost careless."
    *effects: INT+1, HAP-1
> Tell him twenty-two feet, and mind the pillar box
    He turns and gives you his whole attention, which is like having a lamp moved closer.

    "I hadn't thought of the pillar box," he says. On your birthday you get a tape measure in a pigskin case.
    *effects: CHA+2, WIL-2
    *remember Measured the Reading Room, for a carpet
> Say this is the last thing you do for him
    "Of course. I'd never want you to feel that you had no..." He starts the engine. He drives you all the way home, and stops at your door without having asked where it is.
    *effects: WIL+2, HAP-2
