---
id: mine_roof_fall
title: Fisheries, Bay Nine
age: 28-34
kind: milestone
requires: job = miner && !clive_gone
requires: chance(30) || age >= 34
---
*use
    character clive
    job, clive_gone, pit_dark, money
*enduse
*declare
    enum mine_prop { covered, reported }
*enddeclare

{clive}, who followed you here from the Labour Exchange, has found a way to get an extra shelf into Bay Nine. There was a steel post in the way, doing nothing, and he has taken it out. He is just showing you where it was.

Afterwards it is very quiet and both lamps are broken. You are lying in a space about the size of a double bed, and what is holding up Cheshire is a century of correspondence about herring.

"Leave it with me," says Clive, from underneath you.
*goto dark

*scene dark
> Ask Clive if he's hurt
    *once
    "No." A pause. "I never am. Have you noticed? It's always whoever I'm with." He breathes for a while. "I don't know how to do anything, you know. I keep thinking somebody'll say. And they just give me a bigger desk."

    You find that two of your fingers are pointing the wrong way, and decide not to tell him.
    *effects: CHA+1, VIT-1
    *goto dark
> Sing the one about corn plasters
    *requires: pit_dark = sang
    It worked at the open day, when you were small. You are on the ninetieth time through, with Clive taking the descant, when the rock to your left comes in on the chorus.
    *effects: HAP+2
    *goto out
> Find his hand
    *requires: pit_dark = held_hand
    Two squeezes, as you once gave the Mayor in the dark at the open day. He stops panting, and in the hush you can both hear what his panting was covering: a compressed-air pipe, ticking, a foot above your head. You beat on it with a box file until it answers.
    *effects: WIL+2
    *goto out
> Scream, as only you can
    *requires: pit_dark = screamed
    You have not let it right out since the open day, and you have grown since. The rescue team, who are digging with great courage in the wrong direction, stop and turn round.
    *effects: HAP+1, VIT+1
    *goto out
> Dig, one file at a time
    *if random(20) + VIT >= 60
        You take out the years when nothing much happened to herring, and leave the crises, which are thicker, to bear the load. It takes six hours to make a hole the size of a Clive.
        *effects: VIT+2, INT-1
    *else
        You pull out a slim folder that turns out to have been important. When the rescue team gets through, next morning, the double bed is a single and you have a collarbone that will forecast rain for life.
        *effects: VIT-4, HAP-1
    *endif
    *goto out
> Lie still and save the air
    Fifteen hours. You play I Spy, from memory. By the time the drill comes through you know the names of all his rabbits.
    *effects: WIL+1, HAP-2
    *goto out

*scene out
The Inspector of Mines sees you in the first-aid room, one at a time. He has a steel post on the table, without a scratch on it, and he wonders if you can tell him how it came to be leaning neatly against a wall thirty yards from the fall.

Through the frosted glass you can see the shape of Clive, holding a cup of tea in both hands.

> Say you never noticed any post
    It goes down as an act of God, for which there is no compensation. Clive gets a medal for keeping your spirits up, and a job in the office. He can't look at you. Every Christmas from now on there is a ham.
    *set: mine_prop = covered
    *effects: CHA+2, WIL-2
    *remember Was buried with Clive Pugh, and never said whose fault it was
> Tell him who moved it
    Negligence pays rather well. The Inspector finds that Mr Pugh must never again be allowed underground, and the company, having only one kind of job on the surface, makes him a manager.

    "No hard feelings," says Clive. He has had to have it explained that they would be his.
    *set: mine_prop = reported, money += 2
    *effects: WIL+2, CHA-2
    *remember Was buried with Clive Pugh, and told the Inspector why
