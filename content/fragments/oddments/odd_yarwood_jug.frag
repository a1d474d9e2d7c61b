---
id: odd_yarwood_jug
title: The Child Who Came
age: 18-26
kind: milestone
requires: dead_man = looked || dead_man = stayed_out
requires: chance(15) || age = 26
---
*use
    dead_man
*enduse

Mrs Yarwood has died, and a nephew is on the step with something in newspaper. The will says _the child who came when Harold was in the front room_, and he has been to nine houses.

{if dead_man = looked}It is a pair of spectacles, hers. The note says: _I have nobody to do mine._ The funeral is at two.{else}It is a jug, from Wales. The note says: _I never liked it. I only said so to be saying something. You will understand, you passed the mustard._ The funeral is at two.{endif}

> Go
    {if dead_man = looked}You breathe on them and use your cuff. You don't need the pouffe.{else}There are four people, and ham. You sit on the stairs.{endif}
    *effects: WIL+1, HAP-1, CHA+1
> Say that he wants the next house
    He thanks you. You hear him knock, and the woman next door saying yes, that would have been her.
    *effects: HAP-1, INT+1
