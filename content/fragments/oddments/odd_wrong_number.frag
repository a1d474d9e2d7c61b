---
id: odd_wrong_number
title: Pam
age: 50-68
weight: 10
requires: odd_lot = 1
---
*use
    odd_lot
    partner
*enduse

_Monday, 9.14._ "Gordon, it's Pam. I've thought about what you asked me, and the answer's yes. Ring me."

_Monday, 18.40._ "It's Pam. I expect you're taking it in."

_Tuesday, 11.02._ "When I say yes, I don't mean to Spain. We can talk about Spain."

_Wednesday, 2.51._ "You've got a nerve, Gordon Blundell. Nine years of Sundays. I had my _ears_ done."

_Wednesday, 8.30._ "Please disregard that."

_Friday, 16.15._ "It's Pam. It's a funny thing, I've been so angry I've cleared the loft, and joined a choir, and I've been looking at a little van. I don't think I've felt so well since school. So it's no, Gordon. But thank you for not ringing. You always did know what I needed."

You have been away for the week. Your number is new, and you do not know anybody called Gordon.

*if partner = tadek
    You write it all out for Tadek, who reads it twice. "This is the only happy marriage I ever heard of," he says.
*elseif partner = bernie
    "Play the ears again," says Bernie. She has pulled up a chair. "I passed a Gordon Blundell once. Never looked behind him."
*elseif partner = lal
    Lal is in tears. They have been Gordon, they say, so many times, and nobody ever got a van out of it.
*endif

> Ring Pam and explain
    There is a long silence.

    "So he's been sat there since Monday," she says, "thinking I haven't answered." You say that it looks like it. You can hear her turning something over in her hand, and you think it may be the keys to a van.

    "You never rang," says Pam.
    *effects: WIL+1, HAP-2
> Delete them
    In the spring you are cut up at the lights by a little yellow van, with all its windows down and four women in it singing Handel.
    *effects: HAP+2, WIL-1
