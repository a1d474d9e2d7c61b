---
id: odd_news_book
title: My News
age: 5-8
requires: odd_lot = 2
requires: born != boat
---
*use
    born
    odd_lot
*enduse

_Monday. At the weekend we had a man to look at the damp. Mum said he cud look at her damp any time. Dad went in the shed. I had a egg._

Underneath, in red: _Good clear sentences. "Could."_

Open Evening is tomorrow. The News Books are going to be laid out on the desks.

> Rub it out and put that you went to the zoo
    You rub so hard that you go through to the week before, which was about what Nan Tibb keeps in her knicker leg. Your parents read that you saw a zebra, and a bit of the other through the hole.

    "When did we go to the zoo?" says Dad, all the way home. He is afraid that he has missed it.
    *effects: INT-1, CHA+1, WIL-1
> Add a picture
    You do the man very carefully, with his ladder and his curls. It gets a gold star and is put up on the wall, by the door, where the queue is.

    The damp is never seen to.
    *effects: HAP+1, CHA-1
