---
id: funeral_rod
title: Where They Have Got To
age: 19-25
weight: 100
requires: job = undertaker
---
*use
    job, dead_man, money
*enduse
*declare
    enum funeral_knack { rod, parlour }
*enddeclare

Miss Sowerbutts has told you to meet her in the cemetery at five in the morning, in old shoes. She is there before you, in her top hat, with nine feet of steel rod.

"Whose grave is that?"

You read it off the stone. Albert Finch, Ironmonger, At Rest.

She leans on the rod and it goes down to the handle without touching a thing. She walks twenty paces downhill, round a holly bush, and leans again. _Knock._

"Good morning, Mr Finch," she says.

The ground under Ollerwich is on the move, and the dead go with it, about a foot a year; oak rather faster than elm. The stones stay put. There is not one person in this cemetery under the right name, and the early Victorians have left it altogether and are crossing the bowling green. Nobody knows but the Sowerbuttses, who have kept the true map for four generations, on the back of a roller blind. You cannot dig a new grave without knowing who is due.

"I've no nephew, whatever it says on the van," she says. "I can teach you the rod or I can teach you the front parlour. Nobody is ever good at both."{if dead_man = looked} She considers you. "You did Mr Yarwood's glasses. I've always thought you would go either way."{endif}

> The rod
    *set: funeral_knack = rod
    It takes three years of dawns. You learn a brass handle from a flint, and a lid from a side. One morning you get a knock where no knock should be, and say without thinking, "That's Mrs Ames, she's got past the vicar," and Miss Sowerbutts gives you half her toast.

    At parties, now, you tend to look at the floor.
    *effects: INT+1, VIT+3, CHA-2
    *remember Learned to find the dead with a steel rod
> The front parlour
    *set: funeral_knack = parlour, money += 1
    You learn to come into a room as though you had always been in it. You learn that they must be allowed to talk about the parking. You learn to open the catalogue at the second cheapest, and lay your hand on it, so that they have someone to agree with.

    "Never say you know how they feel," says Miss Sowerbutts. "Half of them are delighted."
    *effects: CHA+3, HAP-2
    *remember Learned how to come into a room after a death
