---
id: dad_death_stopcocks
title: Stopcocks
kind: milestone
age: 26-56
group: dad_death
requires: !father_gone && (born = pub || born = chippy)
requires: chance(5) || age >= 56
---
*use
    born, mother_gone, father_gone, dads_level
    character mother
    character father
*enduse

*tmp count shown = 0
{father} has asked you to come round in old clothes. He is waiting in the yard behind {if born = pub}the Spirit Level{else}the Aphrodite{endif}{if age >= 45}, where he has kept on the rooms upstairs,{endif} with a torch, and his collar has got too big for him.

"I thought I'd show you where things are," he says.

You ask what the specialist said.

"He said about Easter. Now, this is the stopcock."
*goto round

*scene round
> Attend to the stopcock
    *once
    *set: shown += 1
    It turns the wrong way, because he improved it. There is a second stopcock that isolates the first. He has you do them both with your eyes shut, in case it should be night.
    *goto round
> Ask about the fuse box
    *once
    *set: shown += 1
    He has relabelled it. The fuses are called _Upstairs_, _Downstairs_, {if born = pub}_Pumps_{else}_Peeler_{endif}, _Maureen's lamp_ and _Never_. You ask about _Never_. He says that he wired it the year you were born, and can't remember to what, but that it is drawing current and something must be depending on it.
    *goto round
> Ask about the pencil marks in the coal hole
    *once
    *set: shown += 1
    Your heights, and Gail's, every birthday. They go up for a few years and then level off and start going down. "That's the wall," he says. "I did allow for it, on a separate sheet." {if dads_level = learned}You tell him, from your knees, the way he taught you, that it has gone another half inch to the east. He checks, and has to blow his nose.{elseif dads_level = pocketed}He adds that they'd have been more accurate if he'd had his level. He says it to the wall, mildly. It is in your coat at this moment.{endif}
    *goto round
> Ask if he is frightened
    *requires: shown >= 2
    *locked He has not shown you enough yet.
    *effects: HAP-2, WIL+2
    He clicks the torch off, to save it. You stand together in the coal hole.

    "It's more that I'll not hear how things turn out," he says. "That damp patch. You." There is a pause. "I've a fair idea about the damp patch."

    He clicks it on again, and shows you the drain rods.
    *goto easter
> Tell him you will never remember all this
    *effects: HAP-3, CHA+1
    "No," he says. "Well, you'd better come again tomorrow."

    You go every day for ten weeks, and take care to be stupid. He shows you the stopcock fifty times. Towards the end he does it from bed, with a diagram, and you get it wrong, and he says, "Dear oh dear," perfectly happy.
    *goto easter

*scene easter
*set: father_gone
He goes on the Wednesday before, so as not to run into the bank holiday. {if !mother_gone}That night {mother} rings to say that all the lights have gone, and she has been sitting in the dark for an hour because she started to call him.{else}That night you go round to lock up, and all the lights have gone.{endif}

You open the fuse box. There is a length of wire ready cut, and a note: _It will be this one._
*remember Was shown where the stopcock was
*if played:dad_thursday
    *next dad_your_thursdays
*endif
