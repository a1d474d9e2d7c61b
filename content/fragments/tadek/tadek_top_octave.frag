---
id: tadek_top_octave
title: The Kettle
age: 40-46
kind: milestone
requires: (partner = tadek || tadek_friend) && !tadek_gone && (chance(30) || age >= 46)
---
*use
    money
    partner
    tadek_friend
    tadek_gone
    tadek_piano
    character tadek
*enduse

*declare
    enum tadek_ears { lent, refused }
*enddeclare

The kettle has been screaming for a full minute and {tadek} is standing with his back to it, slicing an onion, at peace.

You think about some other things. How he has taken to walking on your right. How he has begun agreeing with people. The convent, which has had him since he was an apprentice, has written to say that it is trying a man from Runcorn.

You say his name. You say that the house is on fire, and that you have always hated dill. Then you go round to where he can see you, and he looks at your face, and at the steam, and turns off the gas.

"The top octave went two years ago," he says. "I have been doing it from memory. Now it is coming down, about a note a month. My father was the same. I thought I would enjoy being right."

He wipes the knife. He has a plan, it turns out, and is ashamed of how finished it is. His hands are as good as ever. All he needs is somebody to come along and carry the bag, and stand behind the customer, and listen for the wobble between two strings. Left eyebrow for flat. He could teach it to a dog in a year, and to you, he thinks, in less. He would move all his bookings to your days off.

"Nobody hires a deaf tuner," he says. "I wouldn't."

> Raise your left eyebrow
    {if tadek_piano}You learn on the ferret piano,{else}You learn in the back of the auction rooms, by arrangement with the watchman,{endif} from midnight until two. For weeks it is just a note. Then one night there is something inside it, a slow _wow, wow, wow_, and as he leans on the lever it slows, and lies down.

    He has been watching your face. "Yes," he says. "That's what it was like."

    You can never again enjoy an ice-cream van.
    *set: tadek_ears = lent
    *effects: INT+2, VIT-2, HAP-2
    *remember Became the ears of a deaf piano tuner
> Tell him you'll go with him to the clinic, and nowhere else
    You have to say it twice, and the second time is much worse, being loud.

    The clinic gives him two pink aids that make everything, he says, sound like cutlery. He writes to his hundred and sixty customers himself. Most of them send a card. He takes a job at a furniture warehouse, tapping wardrobes for worm, and he goes on cooking for you, beautifully, and for about a year does not put dill in anything.
    *set: tadek_ears = refused, money -= 1
    *effects: WIL+2, HAP-3
    *remember Would not help Tadek hide his deafness
