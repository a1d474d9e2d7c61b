---
id: exchange_follow_up
title: The Fourth Card
age: 40-52
weight: 30
requires: job != none && !oyelaran_gone && odd_lot = 1
---
*use
    character oyelaran
    job, oyelaran_gone, odd_lot
*enduse

{oyelaran} of the Labour Exchange has got you into a corner of the market, between the eggs and the wall, and is going through her handbag.

"I have had the drawers out, to be treated for worm, and this was down the back. It should have been among your cards when you were eighteen. I have not slept." It's bent, and has a dead moth on it. "I have never before misfiled. I put you {if job = miner}down a hole{elseif job = assessor}among the cracks{elseif job = nurse}to bedpans{elseif job = undertaker}in with the dead{elseif job = comic}into a horse{else}in vinegar{endif}, and all the time there was this."

She holds it against her coat, so you can't see.

"I have telephoned, and they would let you try it for one day. Or I can eat it. I am quite prepared to."

> Take the day
    She gives you the card, and your bus fare out of her own purse.
    *next exchange_other_life
> Tell her that she got it right the first time
    "You are saying that to be kind."

    You say that you are, but that it might be so as well. She searches your face, as she once did your hands. Then she tears the card into sixteen pieces and distributes them among three different bins.

    You go back after dark, but can find only a corner. It says _own parrot an advant_.
    *effects: WIL-1, INT-1, VIT+2
    *remember Never found out what was on the fourth card
