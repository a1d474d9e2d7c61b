---
id: single_committee
title: The Committee
age: 28-37
weight: 60
requires: partner = none && !garlick_gone
requires: odd_lot != 1
---
*use
    garlick_gone
    dance_lesson
    garlick_prize
    mother_gone
    partner
    character garlick
    character mother
    odd_lot
    job
*enduse

*if job = nurse
    Three people this month have been admitted to your ward with nothing the matter, in new pyjamas. All were visited by Mrs Royle. Now she has asked you to tea, with {garlick} passing the cups, and here is the one from Bed Six, up and dressed.
*elseif job = undertaker
    You have been sent for to measure Mrs Royle's lodger, and he turns out to be alive and fond of walking. There is tea laid, with {garlick} passing the cups. It is the third time this year.
*elseif job = none
    A parcel has been left with you every day for a fortnight, each to be called for by somebody unattached. One was ticking and one was a brick. Today's has to be taken round to Mrs Royle's, where there is tea laid, and {garlick} passing the cups, and a man in animal feeds.
*else
    You have been asked to tea at Mrs Royle's, with {garlick} passing the cups, and there is a spare person there again. This one is in animal feeds. Last month it was a widow with a caravan, and before that a pair of twins, to be on the safe side.
*endif

Looking for the lavatory, you open the wrong door, and find a card table, an urn and an exercise book with your name on the cover. It is minuted. They have been meeting on alternate Mondays for two years. {if !mother_gone}{mother} has sent apologies twice and otherwise has a full attendance.{endif}

_Item 3. Subject was seen laughing with the man who does the meters. Mrs Royle to find out if he is anything._

_Item 4. It was felt the brown coat is not helping._

*if garlick_prize = licked
    _Item 5. Miss A. Garlick wished it recorded that a person who would lick another person's salt swan, on the morning of the judging, will lick anything, and the Committee should aim lower._

    You had always believed that she didn't know.
    *effects: HAP-2
*elseif garlick_prize = spared
    _Item 5. Miss A. Garlick said that Subject was once left alone with her salt swan and never touched it, and in her view lacks passion._

    It had taken everything you had.
    *effects: WIL+1
*endif

Behind you the door creaks. There are five of them, with the teapot.

> Offer them terms: one dance, all the candidates, and then it stops
    They hire the Drill Hall. There are fourteen, with numbers on.

    *if dance_lesson = learned
        Madame Lupin's Sidestep has been lying in your legs since you were small, and it gets up. You take all fourteen down the room and back, and return each to their chair, flushed and ruined for anyone else. Three of them marry other ones of them within the year. The Committee, which has never had a result before, disbands in glory.
        *effects: CHA+4
    *elseif random(20) + CHA >= 62
        You are charming to every one, and tell each in confidence that another has been asking about them. By the last waltz there is nobody left for you at all. You stack the chairs, whistling.
        *effects: CHA+2
    *else
        By nine o'clock all fourteen have separately told the Committee that they don't think so, thank you. It is exactly what you wanted, and you are surprised how long it takes to get to sleep.
        *effects: CHA-3, HAP-2
    *endif
    *remember Danced with fourteen candidates in one night
> Sit down and ask to be co-opted
    There is nothing in the rules against it. You prove to be a most useful member, since you know the Subject's movements, and can say straight away why each candidate won't do. Within a year you are Secretary. Within two you have quietly moved the Committee on to the man who does the meters, who never knows what hit him.
    *effects: INT+1, CHA+1, WIL-1
    *remember Was Secretary of the committee for marrying {you.them} off
> Tell them you are happy, and go on until they believe it
    You tell them about Sunday mornings. You tell them about putting a thing down and finding it there later. You describe your bed.

    There is a silence. Mrs Royle, who has been married for thirty-eight years to Mr Royle, asks in a low voice whether you ever just have toast.

    You are not asked to tea again. You keep the brown coat.
    *effects: WIL+2, CHA-2
