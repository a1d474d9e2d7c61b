---
id: odd_two_witnesses
title: Any Two Persons
age: 20-32
requires: odd_lot = 1
---
*use
    odd_lot
*enduse

You are passing the register office with a new ironing board when a woman of eighty in a lilac hat takes hold of the other end of it.

"Have you got ten minutes? We've only the one witness and he's the taxi."

The groom is inside, getting his breath. They have been living together for fifty-one years, and their children think they did this at the time. It has only come up because of a form.

"And you're not to tell anybody. We've had a golden wedding. We've had _presents_."

> Sign your name and keep your mouth shut
    It takes six minutes. When asked if he will, the groom says, "Well, I have," and is made to say it properly, and then can't, and has to be given the taxi driver's handkerchief.

    You see her in the market for years afterwards, with one daughter or another. She looks straight through you. Once, going by, she drops a quarter of toffee in your bag.
    *effects: HAP+1, WIL+1
> Insist on a reception
    It is held in the bus station café, with the ironing board set up as a top table. You propose the health of the bride in tea. You are just saying that you hope they aren't rushing into anything when the woman behind the urn turns round and says, "Mother?"
    *effects: CHA+1, HAP-1, INT-1
> Say you are sorry, you have to get this home
    She lets go, and takes hold of a man with a ladder.

    You iron everything you own. It takes twenty-five minutes.
    *effects: HAP-2, WIL+1
