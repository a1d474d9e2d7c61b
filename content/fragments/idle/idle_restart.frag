---
id: idle_restart
title: Kickstart Your Tomorrow
age: 38-49
weight: 100
requires: job = none && !clive_gone && !oyelaran_gone
---
*use
    character clive
    character oyelaran
    job, clive_gone, oyelaran_gone, idle_terms, idle_style, money
*enduse
*declare
    flag idle_truce
*enddeclare

The government has handed the long-term cases to a private firm, and you are to attend a room over the carpet shop, nine to five, for thirteen weeks, to be motivated. The Chief Motivator is {clive}. He throws you a beanbag and asks what kind of biscuit you'd be.

So for the first time since the town began leaving its parcels with you, you are not in.

On Monday ninety parcels go back to the depot. On Tuesday a ham boils dry and takes a kitchen with it. By the second week the gas board has stopped calling, the bank is shut because its manager is waiting in for a fridge, and half the town's mothers are off work with other people's temperatures. Output in the borough is down by a ninth. It's mentioned in Parliament.

On the third Monday there's a hat outside the frosted glass. {oyelaran} asks if she may borrow you, and walks you to the end of the landing.

"I have been trying to get you into a job since you were eighteen," she says, "{if idle_style = outplayed}and I had seven weeks of you{elseif idle_style = honest}and it has cost me a good mattress factory{else}by fair means{endif}, and I will not see it done by a man with a beanbag. Also, I am expecting a carpet." She has a form. It certifies that you are of no possible use to any employer, and exempts you for life. She has never issued one. Her hand's not quite steady.

> Let her sign it
    She blots it. You've won, and you both stand there.

    "You need not come on Thursdays now," she says.

    You are home by eleven, and there is cheering in the street. On Thursday you find yourself outside the Exchange anyway, with your hair brushed, and go and look at the canal.
    *set: idle_truce, money += 1
    *effects: HAP-2, VIT+2, WIL-1
    *remember Was certified of no use to any employer
> Say you couldn't accept a resignation, and get out of it yourself
    The hand steadies at once. She puts the form back in her bag, and snaps it.

    *if idle_terms = favours
        You mention over the wall that evening that you aren't enjoying the course. It's all you say. By Wednesday the room over the carpet shop has failed a fire inspection, a drains inspection and a visit from the bat people.
        *effects: CHA+2, HAP+2
    *elseif random(20) + INT >= 60
        You read Clive's contract, which he is using to level the table. He is paid for every client who leaves the course for any reason. You point out that he could do this all day, and he lets you out and in again until teatime, and then just out.
        *effects: INT+2, HAP+1
    *else
        Nothing you think of works. You do the whole thirteen weeks, running the parcels from the fire escape in the breaks, and are fined for it. You get a certificate saying you are a custard cream.
        *set: money -= 2
        *effects: HAP-3, INT-2
    *endif

    "Thursday, then," says Mrs Oyelaran, when she collects her carpet. "I have something in a lighthouse."
    *remember Turned down victory over Mrs Oyelaran
