---
id: odd_behind_the_bath_panel
title: To Whoever Has This Off
age: 60-76
weight: 25
requires: odd_lot = 2 && father_gone
requires: home != almshouse
---
*use
    home
    odd_lot, father_gone
    character father
*enduse

The plumber calls you upstairs. He has taken the side off the bath, and he says that there is something in here he thinks is for him, but he would like a witness.

It is pencilled on the back of the panel, in capitals. You know them at once. There is hardly a bath in the town that {father} was not under at some time, and he seems to have allowed for your ending up with any of them.

_TO WHOEVER HAS THIS OFF. You will be thinking, what fool put the waste like that. Try it the other way and you will see. There, I told you. Put it back. The nut you have just dropped is under the joist on your left, where mine went. I have left you a spare._

The plumber opens his hand. He has the spare.

_If it is my {you} living here, do not let {you.them} help, and do not say it is worse than it is, as {you.they} will believe you. If {you.they} {you.is|are} getting on a bit by now you might look at the stair carpet on your way out. L. {you.family}._

"I've not charged for the first half hour," says the plumber. "I felt watched."

> Ask to keep the panel
    *effects: HAP+2, CHA-1, INT-1
    You hang it in the hall, writing side out. The bath goes without, and every visitor can see the waste, and several of them say what fool put it like that. You take them down and show them.
    *remember Found a letter from Dad behind the bath
> Add a line, and have it screwed back on
    *effects: HAP+1, WIL-1, VIT+1
    You think for some time and put, _He was right about the carpet._ The plumber puts, _And the nut._ He leaves a spare.

    On his way out you hear him stop halfway down the stairs, and go to the van, and come back with some tacks.
