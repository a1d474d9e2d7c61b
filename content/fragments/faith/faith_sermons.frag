---
id: faith_sermons
title: Twenty Minutes a Week
age: 34-45
requires: side_lot = 3 && !pastor_gone
weight: 60
---
*use
    faith
    faith_pipe
    pastor_gone
    side_lot
    character pastor
    partner
*enduse

*declare
    enum faith_sermon { comfort, plain, refused }
*enddeclare

"My faith," says {pastor}. "It went on Tuesday. I was descaling the urn. I thought, that's odd, what's stopped? It was like when the fridge goes off."

He has brought soup, although it is he who is in trouble, and he is eating it himself out of the pan on your back step.

"I've always had doubts. I _liked_ the doubts. But you need something to have them about." He scrapes. "I can still do the visiting. I can do the burials, that's mostly carrying. It's the sermon. I sit down on Saturday night and it's like writing to somebody I've heard has died."

{if faith = devout}"And you believe it all. I've seen your neck, in the hymns. It would just be a matter of putting it down."{elseif faith = none}"And you don't believe a word, and you get up in the mornings. You've got your sea legs."{else}"And you're on the fence. You can see into both gardens."{endif}

{if faith_pipe = left}"Besides," he says, not looking at you, "you've always been so good about that airlock."{elseif faith_pipe = announced}"Besides, you've addressed them before. From the trapdoor."{elseif faith_pipe = mended}"Besides, you owe me half a roof. I found the inner tube."{endif}

There are thirty-four in the congregation. If he goes, the Connexion will not send another.

*if partner = tadek
    Tadek passes the bread out through the kitchen window. "It's not so bad, Mr Tuke," he says. "You get your Sundays, and nobody is disappointed in you."
*elseif partner = bernie
    "Where did you last have it?" says Bernie, through the kitchen window. "Have you tried a bump start?"
*elseif partner = lal
    Lal moves up on the step, and says that things that go off in the spring are often back by October, and it doesn't mean they weren't thinking of you.
*endif

> Write what they need to hear
    You do it at the kitchen table, with the seed catalogue and a list of who has had bad news. The first is called "Nothing Is Lost, It Is Only Underneath". You put in that the dead are all right. You have no information on this, and it takes you until three.

    On Sunday you sit with your back to him like everyone else and hear it go by overhead, in his voice, with your joke mistimed. The widower next to you gets out a bus ticket and writes something down.

    "Same again?" says Tuke at the door, shaking your hand.
    *set: faith_sermon = comfort
    *effects: CHA+2, VIT-1, HAP+1
    *remember Secretly wrote the minister's sermons
> Write only what you are both sure of
    It comes to four minutes. It says that Mr Ollerhead is in the infirmary and can have visitors from two; that the evenings are drawing out; and that it is possible to be very unhappy and still want your tea.

    *if random(20) + INT >= 59
        Nobody moves. Then they all look round, without waiting for the hymn. Mr Ollerhead gets so many visitors that he discharges himself.
        *effects: INT+2, HAP+1
    *else
        A deacon asks if a page was missing. Six people go over to the Methodists, who do a full half-hour. You keep on, and some weeks get it down to three.
        *effects: WIL+1, HAP-2
    *endif
    *set: faith_sermon = plain
    *remember Wrote the shortest sermons ever preached in Ollerwich
> Tell him he has to tell them
    "I was afraid you'd be a real friend," he says, and leaves you the pan to wash.

    He does it on Sunday, to thirty-four backs. It takes him a while. When he has finished, the senior deacon says, without turning, that they had been wondering when he'd notice, and would he mind carrying on as usual until it clears up.

    He reads them the bus timetable for a year or two, with feeling. He is a little formal with you.
    *set: faith_sermon = refused
    *effects: WIL+2, CHA-2, HAP-1
