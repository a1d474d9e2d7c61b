---
id: odd_burial_money
title: Sign Here
age: 18-19
requires: !mother_gone
weight: 20
---
*use
    mother_gone, born, money
    character mother
*enduse

"Oh, and you're insured," says {mother}. "It's come out."

She took out the policy the week you were born, a penny at a time, from a man on a bicycle. It was to bury you. Since you have got to eighteen without needing it, the company has sent the money back, with its congratulations.

You ask how she could have thought of such a thing.

"You were a bad colour," she says. {if born = brunlows}"And there's the vault, but I didn't want you in with that lot."{else}"Mrs Sproston lost two, and had to borrow."{endif} She has kept every receipt, in a sock. "I used to like paying it. I thought, that's another week."

> Give it back to her
    She says not to be so soft, and puts it behind the clock. It's there for years. Neither of you will be the one to move it.
    *effects: CHA+2, WIL-1
> Spend your funeral in one night
    It runs to a taxi, a dozen friends and a band. Towards three they carry you home on a door, with your hands crossed, and Mum, at the window, does not laugh at all.
    *effects: HAP+3, VIT-2
    *remember Drank the burial money, and was carried home on a door
> Put it in the Post Office
    *set: money += 1
    The clerk asks if you're saving for anything special. You say it's the same thing, really, only later.
    *effects: WIL+2, HAP-1
