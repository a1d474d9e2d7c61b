---
id: single_vivian
title: Vivian
age: 35-43
weight: 90
requires: partner = none && !bernie_parted && !lal_gone
requires: odd_lot != 3
---
*use
    bernie_parted
    child_born_at
    children
    lal_gone
    partner
    place school
    place town
    odd_lot
    birth_temper
*enduse

*declare
    enum single_spouse { at_sea, killed_off, confessed }
*enddeclare

*if birth_temper = roarer
    The man selling windows asks if there is somebody else he could speak to, somebody calmer, and you say that there _is_, as it happens, and that they are on a weather ship and would have thrown him down the steps. He asks the name, for his card. There is a tin of Vivian's Metal Polish on the hall stand.
*elseif birth_temper = grabber
    The windows are a third off for couples. You tell the salesman that your other half is on a weather ship, and he asks the name, for the form. There is a tin of Vivian's Metal Polish on the hall stand.
*else
    It is only to get rid of a man selling windows. You say that you would have to ask your other half, and he says when will they be in, and you say not for some time, as they are on a weather ship. He asks the name, for his card. There is a tin of Vivian's Metal Polish on the hall stand.
*endif

It works so well that you use it on the blood donors. Then you get out of a christening with it.

The window man's sister does hair. By Easter it is known all over {town} that you were married quietly, years ago, somewhere else, and have been too brave to mention it. You never said whether Vivian is a man or a woman, and the town has divided on this without noticing. {if played:single_committee}Mrs Royle, late of the Committee, stops you outside the bank and says that she always knew there was something.{endif} {if children && age - child_born_at >= 5}Josie has asked whether Vivian can be appealed to over bedtimes.{endif}

People are so much easier with you. You are asked to things in pairs, and excused. The butcher slips you an extra chop, for when the ship comes in. When there is a gale in the forecast, for Rockall or Bailey, someone will squeeze your arm.

Now the infants at {school} have knitted a scarf. It is five yards long, and they have all come round with it, and their teacher wants to know if Vivian might write and tell them about clouds.

> Get a book on clouds out of the library
    *if random(20) + INT >= 58
        Vivian turns out to have a lovely way of putting things. Vivian is braver than you, and funnier, and has a tame petrel. The letter is read out in assembly, and they write back, all thirty, and you sit up till two with the blinds down, being at sea.

        You have the postmarks done by a purser in Stornoway, who asks no questions and has two others like you.
        *effects: INT+1, HAP+2, WIL-2
    *else
        You copy most of it out, and in your hurry put the ship off Switzerland. A boy called Adrian writes to query this. Vivian replies that it is secret work and Adrian would do well to forget what he has read.

        After that the whole town drops its voice when it asks.
        *effects: CHA+2, INT-1, WIL-2
    *endif
    *set: single_spouse = at_sea
    *remember Married Vivian, who did not exist
> Fetch the tin of polish and introduce it
    The children take it very well. Several of them have people of the same kind.

    The adults do not. They had been up in the night for Vivian. The butcher works out the chops. For some years there is a feeling that you have not so much told a lie as driven away a fine person by your coldness, and it is said that Vivian is better off out of it.

    You are allowed to keep the scarf, as nobody else is long enough.
    *set: single_spouse = confessed
    *effects: WIL+2, CHA-4
    *remember Admitted that Vivian was a tin of polish
