---
id: mine_first_shift
title: Nothing Goes Off
age: 19-26
weight: 100
requires: job = miner
---
*use
    job, money
*enduse
*declare
    enum mine_left { sandwich, orange, letter }
*enddeclare

"You've stuck it this long," says Deputy Shufflebotham, "so you'd better see the Ledge."

He drives. The van came down the shaft in pieces before you were born and has never been rained on. You pass the face, where six men are cutting grit for the nation's roads, and then you pass the nation: twenty miles of steel shelving, lit one bay at a time. Tax. Pardons. Complaints about the Navy. Everything the government can't bear to read or throw away is here, five hundred feet under the bus station, because salt air is so dry that nothing in it ever rots.

He stops at a shelf cut in the rock. Along it, each on a square of card, are several hundred small objects. A boiled egg. A carnation. Half a pork pie with the tooth marks sharp in it.

"That's my grandad's. He'd a gap, look." He straightens the card. "Everybody leaves something when they're made up to full pay, and everybody collects it on their last shift. Them that are still here didn't get a last shift. Or didn't know it was."

He waits. You go through your snap tin and your pockets.

> Leave your sandwich
    Cheese and beetroot. You take one bite, for the record, and set it down.

    "You'll want that about two o'clock," says the Deputy, and you do.
    *set: mine_left = sandwich
    *effects: VIT+1, HAP-1
> Leave an orange
    It is the only thing of that colour for miles. When the van pulls away you can see it for a long time, and then you are reversing, because the Deputy has missed the turning for Agriculture.
    *set: mine_left = orange
    *effects: HAP+2, INT-1
> Write a note to whoever you'll be by then
    You do it on the back of a docket, against the van door, with your arm round it. It takes ten seconds and seems to you to cover everything.

    "We get one of you every few years," says the Deputy. "They're never pleased."
    *set: mine_left = letter
    *effects: INT+1, HAP-1

Full pay starts on the Monday. You spend the first week's on a lamp for your bedroom, and a second lamp.
*set: money += 1
