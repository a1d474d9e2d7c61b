---
id: tadek_recital
title: Madame Oresko's Requirements
age: 48-58
weight: 80
requires: (partner = tadek || tadek_friend) && !tadek_gone && (tadek_ears = lent || tadek_ears = refused)
---
*use
    married
    money
    partner
    tadek_ears
    tadek_friend
    tadek_gone
    character tadek
*enduse

*if tadek_ears = refused
    *goto warehouse
*endif
Ludmila Oresko has played in Vienna and Buenos Aires and, through a mistake by her agent, is playing tonight at the Ollerwich Memorial Hall. She has sacked tuners on four continents. She has drawn up a chair to watch {tadek} work, and she has placed it exactly between his eyes and your eyebrows, by which, since he went deaf, he has done all his tuning.

You also have a cold. Your left ear has been full of porridge since Sunday.

"Why does the bag person stay?" she says.

Tadek, who has not heard this, strikes an A and waits for you, with the back of his neck.

> Get round behind her and do it by coughing
    *if random(20) + CHA >= 60
        One cough for flat, two for sharp, with plenty of shoulder so he can catch it in the lid. There are some two hundred and thirty strings. By the end she has given you a lozenge, her scarf and the name of a man in Davos.

        That night she holds the last chord until the caretaker looks at his watch. She tells the local paper that it had a _congested, human_ quality that she has been seeking for years. Tadek puts his prices up.
        *effects: CHA+2, HAP+2
        *set: money += 1
    *else
        It is going well until you really have to cough. Tadek, obedient, takes the F above middle C up and up, and it parts with a crack that he feels through his feet.

        She plays the whole recital round the gap, like someone carrying a tray past a dog. The Hall does not ask him again. "Fifty-three times that note comes," he says on the bus. "I counted her not hitting it."
        *effects: CHA-3, HAP-2
    *endif
> Tell her, quietly, since he can't hear you do it
    She looks at his back for a while. Then she holds out her right hand, and shows you that the fourth finger does not lift.

    "Since Lisbon," she says. "I leave out notes. The critics call it my late style."

    She moves her chair. When your bad ear lets you down in the treble she raises her own left eyebrow, over your shoulder, and Tadek says afterwards that he has never known you so accurate.
    *effects: INT+2, WIL-2
    *remember Traded secrets with a concert pianist

*scene warehouse
The man from Runcorn, who has had all the work since the deafness, has tuned the Memorial Hall piano for a famous Madame Oresko, and {tadek} has bought two seats in the front row, to watch it be wrong. He takes out his aids and puts a hand flat on the edge of the stage.

He keeps it there for the whole of the Schubert.

"It was good," he says outside. "He's good." And then, at the bus stop, reading the timetable: "My cousin has a workshop in Legnica. Rebuilding. It's all hands, nobody has to hear anything. He has asked me three times. I keep telling him I have the wardrobes."

> Tell him to go
    *set: tadek_gone
    *if partner = tadek
        You both talk as if you will follow when things are settled. You get as far as a phrase book. {if married}The solicitor's letter, three years on, comes with a note from him apologising for its tone.{else}Three years on he writes to ask, with apologies, for his winter boots.{endif}
        *set: partner = none
        *if married
            *set: married = false
        *endif
        *effects: HAP-3
    *endif
    He sends a photograph of himself inside a concert grand, covered in glue, grinning like an idiot. In all those years you never saw the teeth on that side.
    *effects: WIL+2, HAP-2
    *remember Sent Tadek off to be happy in Legnica
> Ask him to stay, and clear out the shed
    *set: money -= 1
    You say it facing him, under the lamp, so there can be no mistake. The shed takes one piano at a time if he works with the door open. It does not pay, and there is felt in the butter.

    "Legnica is a dump, anyway," he says. He keeps the third letter in the lid of his tool case.
    *effects: HAP+2, WIL-2
