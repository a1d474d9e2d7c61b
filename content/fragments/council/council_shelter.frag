---
id: council_shelter
title: The Wrong Box
age: 32-40
requires: kin_lot = 3
weight: 100
---
*use
    kin_lot
    money
    nativity
*enduse

*declare
    flag council_seat
*enddeclare

The bus shelter in Brinefield Road has turned round. It has taken it some years, but it now has its back to the road and its mouth to the prevailing rain, and the bus goes by behind you while you stand looking at a hedge.

In March you go to the town hall about it. You are given a form. It wants ten signatures, which seems a lot for a bus shelter, but you get them from the queue.

On the first Thursday in May, at ten to midnight, a man rings to ask why you are not at the count.

"You've filled in an N1," says the Town Clerk, Mr Ince, meeting you on the steps. "Complaints is an M1. It's the girl's adenoids." Under _Description of Candidate_ you had put BUS SHELTER FACING WRONG WAY, and that is how it appeared on the ballot paper. It has struck a chord. You have beaten Stanley Pickstock, who has wanted to be a councillor since he was nine, by one vote.

He is on the platform now, with his rosette, being brave. They are waiting for you to say something.

> Explain that there has been a mistake
    "I shouldn't be here," you say. "I don't know anything about it and I don't want to do it."

    The applause starts at the back. A woman shouts that it's about time somebody said so. Mr Ince murmurs that resignation is an R4, and that they are out of those.
    *set: council_seat
    *effects: CHA+3, WIL-2
    *remember Was elected to the council by mistake
> Promise to turn the shelter round
    {if nativity = froze}The last time you faced this many people you were a pillar of salt, and said nothing at all. It has been in there ever since, and it comes out like a cork. {elseif nativity = spoke || nativity = improvised}You have not had an audience since you were Second Pillar of Salt, and find that you have missed it. {endif}You say it will be done by Christmas. You bang something.

    "The shelter is the County's," says Mr Ince afterwards, helping you into your coat. "The ground is ours. The direction it faces has never been determined. I should think thirty years."
    *set: council_seat
    *effects: WIL+2, HAP-2
    *remember Was elected to the council by mistake
> Ask whether there are expenses
    The microphone is on. There is a short silence, and then a warm, relaxed sound from the other councillors, as of people moving up on a sofa.

    There is mileage, and a ham at Christmas. You are put on Cemeteries and Entertainments.
    *set: council_seat, money += 1
    *effects: HAP+2, VIT+1, CHA-2
    *remember Was elected to the council by mistake, and had the ham
