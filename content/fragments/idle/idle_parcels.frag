---
id: idle_parcels
title: Will You Be In?
age: 28-35
kind: milestone
requires: job = none
requires: chance(30) || age >= 35
---
*use
    character vic
    job, vic_gone, lookout, money
*enduse
*declare
    enum idle_terms { favours, biscuit_tin }
*enddeclare

It starts with next door's catalogue. She has to be at work, and she has noticed that you don't. Then it's a key, for the gas man. Then it's a child with a temperature, a wedding dress that mustn't be seen, and a pan of ham that needs turning off at three.

You are the only person in Ollerwich between eighteen and sixty-five who is in.

By the second winter there are sixty keys on your wall and the postman has stopped going to the other houses. You never pry. But you can't hold a parcel without feeling its weight, or hand it over without seeing a face, and you now know who is learning Italian, who has sent for the hair restorer, and who gets one from Leeds every month that she opens in your hall and leaves with you.

*if lookout = took && !vic_gone
    {vic}, who lends and arranges, calls with a long flat box that he'd like to be somewhere else for a week. "You whistled for me once," he says. "I never forget a reliable child." You put it under the wedding dress, and afterwards there's a turkey every Christmas, and nobody's parcels are ever stolen from your step.
    *set: money += 1
*elseif lookout = refused && !vic_gone
    {vic}, who lends and arranges, calls with a long flat box, looks at you, and remembers offering a coin to a child who wouldn't whistle. "No," he says. "No, quite." He takes it away again, and tells people you can't be bought, after which they start leaving you their wills.
    *effects: CHA+1
*endif

One evening the woman from number four, collecting a lawnmower, gets out her purse and says really, they ought to be giving you something.

> Put out a biscuit tin, and never look at it
    It is understood that the tin has nothing to do with you. People happen to drop things in it. It comes to rather more than a teacher gets, and on alternate Thursdays, when you go to swear that you've had no earnings, you leave it with a neighbour.
    *set: idle_terms = biscuit_tin, money += 2
    *effects: HAP+1, WIL-2, INT-1
    *remember Took in the town's parcels, next to a tin
> Refuse; if you were paid it would be a job
    She's uneasy, and so are the rest. They go away owing you something with no figure on it.

    You only notice what you've got when you remark, to nobody in particular, that the street lamp shines in your bedroom. It is moved by Friday. You try mentioning that you like rhubarb, and have to ask them to stop.
    *set: idle_terms = favours
    *effects: CHA+3, VIT-1
    *remember Took in the town's parcels, and was owed by everybody
