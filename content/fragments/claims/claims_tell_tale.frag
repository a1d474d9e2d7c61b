---
id: claims_tell_tale
title: The Five Kinds of Crack
age: 19-25
weight: 100
requires: job = assessor
---
*use
    place board
    job, dads_level, money
*enduse
*declare
    enum claims_manner { exact, generous }
*enddeclare

"Hairline, Pencil, Finger, Fist," says Mr Quill, "and Cat."

You ask about Cat.

"Admits a cat."

He has been with {board} for thirty-eight years and walks at a slight angle to everything. Today he is going to stand in the yard and let you do one by yourself. He gives you the gauge, the Schedule of Rates, and one piece of advice, which is that they will have moved a picture of a dead son to just beside it.

It is a back bedroom in Navigation Street. They have no dead son, but they have done their best with a spaniel. Mr and Mrs Hebble stand behind you, not breathing. The crack runs from the window to the bedhead, and you can feel the weather through it.{if dads_level = learned} You had read the room from the doorway, the way Dad showed you with his brass level: it is going north-east, and it hasn't finished.{endif}

Pencil gets them a tub of filler. Finger gets them a new wall. Your pencil goes in with room to spare; your finger stops at the nail.

> Put down Pencil, and show them how to appeal
    Mrs Hebble takes the spaniel down while you are still writing. But you cement a slip of glass across the crack, and date it, and tell them to ring the hour it snaps. It snaps in February. They get their wall, and nobody can ever take it off them.

    They don't thank you. Mr Quill puts you up a grade.
    *set: claims_manner = exact, money += 1
    *effects: INT+2, WIL+1, CHA-2
> Try your little finger
    The Schedule does not say which. With a bit of a twist it goes in to the first joint, and there it stays.

    Mr Quill comes up after twenty minutes, with the butter he carries for the purpose. "We all do one," he says, working it round. "The thing is not to get known for it."

    By Friday, people are ringing the Board and asking for the one with the small hands.
    *set: claims_manner = generous
    *effects: CHA+3, WIL-2
    *remember Got a finger stuck in a claim
