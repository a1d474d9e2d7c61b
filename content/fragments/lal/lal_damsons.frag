---
id: lal_damsons
title: Damsons
age: 74-88
weight: 70
requires: played:lal_overdue && lal_gone
---
*use
    bottle_note
    lal_gone
    lal_hector
    character hector
    character lal
*enduse

{hector}, who had the summers, is going into a bungalow, and has been clearing his pantry, and has come sixty-one locks by taxi with a jar on his knee. {if lal_hector = enemy}He will not take his coat off. He wishes it understood that he is here as a matter of procedure.{else}He has shrunk, and you have to tell him to mind the step that he has been minding for thirty years.{endif}

It is bottled damsons. The label is in {lal}'s signwriting, and is dated the last September. When he holds it to the window and turns it, something pale comes round through the purple, folded in four, in greaseproof.

"It was behind the pickling vinegar," he says. "It doesn't say who for. I've had it on the table since Whitsun."

Lal left notes in food as other people leave crumbs, but there have been none for years. You had the last of yours out of a tin of custard powder, and it said _Buy more custard powder._

> Get the lid off
    *if random(20) + VIT >= 55
        It gives on the third go, with a sigh.
    *else
        It takes both of you, a rubber glove, the hinge of the door and in the end the taxi driver.
        *effects: VIT-1
    *endif
    Hector unfolds it with tweezers. It is quite long. He reads it out.

    _Once upon a time, on a Monday, at nine in the morning, a bishop who could not swim hired a boat. That's how it starts. You've each got the rest. You will have to get together._

    You do your part, with the oar. He does the swans. It takes until dark, and it all fits, and it is not, in the end, a very good story.

    "Again," says Hector. "I came in too early."
    *effects: HAP+3
    *remember Heard the beginning of the story about the bishop
> Leave it in there, so that there is one still to come
    He lets out a breath. "I hoped you'd say that. I was afraid I was being sentimental."

    You have it for the winters. It stands where the light gets it, and on some days the note is at the front and on some it has gone round the back. You ring each other on Sundays to say where it has got to. {if lal_hector = enemy}He maintains that it is for him. You have had to get a chair put by the telephone.{endif}

    {if bottle_note = address || bottle_note = lie}You put a note in a bottle yourself once, a sauce bottle, off the top of the lift. It had not struck you till now that somebody might have found it, and liked it as it was.{endif}
    *effects: WIL+2
    *remember Left Lal's last note in the damsons
