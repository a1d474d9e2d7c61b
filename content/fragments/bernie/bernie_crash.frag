---
id: bernie_crash
title: Who Was Driving
age: 39-45
kind: milestone
requires: (partner = bernie || bernie_friend) && !bernie_gone && (chance(30) || age >= 45)
requires: !sergeant_gone
---
*use
    bernie_friend
    bernie_gone
    bernie_navigator
    money
    partner
    sergeant_gone
    character bernie
    character sergeant
*enduse

*declare
    enum bernie_blame { took_it, told_the_truth }
*enddeclare

{if played:bernie_night_rally}It is not even a rally. {endif}It is a Sunday, and you are coming back from a garden centre with a clematis between your knees, and a man in a sports car has overtaken {bernie} and lifted one finger from the wheel.

{if bernie_navigator}You say, "Bridge, hump, then right, _don't_," in your map voice. It is the first call of yours she has ever ignored.{else}You say, "Bernie." You have time to say it again.{endif}

When it has all stopped you are in a field of cabbages, on the far side of a wall, and so is most of a bus shelter. There was nobody in the shelter. There was a woman walking towards it, with a shopping trolley, who is still standing in the road about four seconds short.

You have both got out by the same window. Your collarbone is in a new place. Bernie has not a mark on her, and is being sick on a cabbage.

"That's my job," she says. "That's the pension. That's twenty years of telling people." She wipes her mouth. She does not ask. She looks at the ground between you, where the keys are lying, and you have never before seen her not go for something.

It is {sergeant} of the police who comes, stepping over the rows. "Now then. Which of you was driving?"

> Pick up the keys
    *if random(20) + CHA >= 58
        You say there was a wasp. You are so good on the wasp that the magistrate shudders. It is a fine, and a year on the buses.
        *effects: CHA+1, HAP-2
    *else
        You are asked to sit in the driver's seat, and your knees will not go under the wheel. There is a long pause. "Funny how they slide forward in a crash," you are told, and it is written down, and you get three years' ban and your name in the paper under MANIAC.
        *effects: CHA-4, HAP-2
    *endif

    Bernie drives you everywhere. She is very considerate. She lets you have the last potato, and one evening, with a feeling like a missed stair, you realise that she is letting you win at draughts.
    *set: bernie_blame = took_it, money -= 1
    *effects: VIT-3
    *remember Took the blame for Bernie's crash
> Say, "She was"
    You say it looking at the woman with the trolley.

    "That is correct," says Bernie, and gives her speed, to the mile, before anyone has asked. She is banned for two years and out of the Ministry by Christmas. She gets work in the office of a timber yard and goes there on a bicycle, signalling with a rigid arm.

    She says you did the right thing. She says it quite often. The clematis comes through without a scratch, and has to be planted.
    *set: bernie_blame = told_the_truth
    *effects: WIL+2, HAP-3, VIT-3
    *remember Told the police that Bernie was driving
