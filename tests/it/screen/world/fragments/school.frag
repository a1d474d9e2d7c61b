---
id: school
title: Lines
kind: milestone
age: 7
---
The first line is the longest, because the teacher is watching you write it.

You copy out 雨が降る。「傘はどこですか」と先生が言う。それから、みんなで長い長い川を渡って帰る。 and draw 👩‍👩‍👧 by the café.

The third line leans on the second, and the fourth leans on the third, until the whole page is going downhill towards the river.

By the tenth line you have tied three pencils together, and by the twentieth you have lent them out at interest.

The caretaker comes in and sweeps round you. He did the same lines once, he says, and has never been late since, or early.

The lamps go on along the quay. The ferry goes over and comes back, goes over and comes back.

Somebody has cut a name into the desk, and it is spelled wrong, and you put it right.

The clock is wound on Fridays. It is Thursday, and the hands are finding it uphill.

There is one line left.

> Finish it
    *effects: INT+3
    The chalk squeaks.
    > Hand it in
        She files it.
    > Make a boat of it
        It floats.
> Climb out of the window
    *effects: WIL+5, INT-4
    The flowerbed is soft.
