---
id: tadek_worst_case
title: The Worst Case
age: 25-34
weight: 100
requires: partner = tadek && !tadek_gone && !married
---
*use
    dance_lesson
    father_gone
    married
    partner
    tadek_gone
    character father
    character tadek
*enduse

At ten past one in the morning {tadek} puts down a plate of potato pancakes and, beside it, a sheet of manuscript paper with writing where the notes should go.

"I have been looking into marriage," he says. "You should see the figures."

*goto figures

*scene figures
> Read item one
    *once
    _1. One of us will die and the other will have to do the forms._

    "That is if it goes well," says Tadek.
    *goto figures
> Read item two
    *once
    _2. You breathe in your sleep a little under F sharp. In forty years this will drop to E. I will have to lie there and listen to it going._

    You ask how long he has been awake, working that out. He says that he is not complaining about the F sharp.
    *goto figures
> Turn over, to see the other side of the argument
    *once
    The back is headed _For_. It has one entry, and it is your name, and he has gone over it twice where the pen was failing.
    *effects: HAP+1
    *goto figures
> Say that you will risk it
    *goto wedding
> Say you would rather go on as you are, without the paperwork
    He reads down his own list again. "Yes," he says. "It's very persuasive." He looks a little like a barrister who has got a murderer off.

    But he eats, and you eat, and on Saturday he comes home with a second key for his tool case, which even his mother has never had. You keep the date every year, with pancakes. He calls it the Near Miss.
    *effects: WIL+2, HAP-2
    *remember Did not marry Tadek, and kept the anniversary

*scene wedding
He books the register office for February, so that nobody can be let down by the weather. It is the loveliest day in living memory. He stands in the sun in two overcoats, looking got at.
*set: married

{if !father_gone}{father} takes him aside for what everyone assumes is the talk, and is seen drawing the ring road on his palm.{else}There is a chair for {father}, and Tadek, passing it, stops and tightens the leg.{endif} The Woznys have come by coach, and each tells you privately that he was a sad baby.

Then the band starts on the Sidestep.

*if dance_lesson = learned
    You have not done it since the room over the Co-op, with Bunty Sproston and her wart. Your left leg remembers the hitch. You take your husband down to the fire exit and bring him back uphill, backwards, with his mouth open, and an aunt faints.
    *effects: HAP+3, CHA+2
*elseif dance_lesson = hid
    You know every note, from a term in Madame Lupin's cupboard, and not one step. You know of something else, though. The speeches are held up for twenty minutes while they search, and you are both found among the stacking chairs with the top tier of the cake.
    *effects: HAP+3, CHA-2
*else
    You get as far as the bottom of the room and stay there, with the other couples arriving on top of you. "The clarinet is sharp," Tadek says into your neck. His face is wet.
    *effects: HAP+3
*endif
*remember Married Tadek, against his advice
