---
id: nurse_floaters
title: The Floating Ward
age: 19-25
weight: 100
requires: job = nurse
---
*use
    place baths
    job, deep_end, money
*enduse
*declare
    enum nurse_way { rules, blind_eye }
*enddeclare

"Count them on the hour," says Sister Mulvaney, "and put them back."

It is your first night in charge of Long Bath. The infirmary behind {baths} treats bad backs, burns and rheumatism by floating them, and fourteen patients lie asleep on the warm brine in the dark, in flannel caps, each moored by one toe to a numbered ring. The ward slopes, like everything. Anyone who slips their tape drifts down to the north-east corner. You have a torch and a padded boathook.

At one o'clock there are fourteen. At two there are twelve.

You find Number Four, Mr Illingworth, spine, and Number Ten, Miss Catchpole, hips, in the corner behind the ladies' curtain, revolving slowly. Their tapes have been untied, with bows left in them. They are both over seventy and neither can stand up on land. They are holding hands, like otters.

"We drifted," says Miss Catchpole.

Sister's round is at half past.

> Tow them back
    *set: nurse_way = rules, money += 1
    They go without a struggle, there being no way to have one. You tie them both with a surgical knot. At five, Mr Illingworth has the seizure that is the reason he is moored next to the bell, and you have him out on the side in half a minute.

    Sister recommends you for staff nurse. Miss Catchpole asks, for the rest of her stay, if there is someone else who could do her.
    *effects: WIL+2, INT+1, HAP-2
> Give them until twenty-five past
    *set: nurse_way = blind_eye
    *if deep_end = jumped || random(20) + VIT >= 60
        You leave it late, and there's nothing for it but to go off the side in your uniform{if deep_end = jumped}, as you once went off the top board next door,{endif} and push them up the ward like a tea trolley. When Sister comes you are at the desk, writing, in a spreading pool.

        "Fourteen?" she says. She looks at the pool. "It was Six and Nine in my day."
        *effects: HAP+1, VIT+2, WIL-1
    *else
        In the dark, and the hurry, you moor them at each other's rings. Mr Illingworth is given a hip injection and Miss Catchpole a shave. You lose your days off until Whitsun, but are asked to the wedding, which is held in the shallow end.
        *effects: CHA+1, INT-2
    *endif
    *remember Let two patients drift
