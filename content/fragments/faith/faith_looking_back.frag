---
id: faith_looking_back
title: The Back of the Hymn Book
age: 8-11
requires: side_lot = 3 && !pastor_gone
weight: 100
---
*use
    bargain
    faith
    pastor_gone
    side_lot
*enduse

*declare
    character pastor { name: Enoch Tuke, pronouns: he_him, role: "minister of the Lot's Wife chapel", gone: pastor_gone }
    place chapel { name: Lot's Wife }
*enddeclare

You have only come in because of the rain, and the first thing you notice about {chapel} is that the pews face the door.

"It's doctrine," says a young man with a ladle. He is {pastor}, he is the minister, and he has soup down his front. "You know the story? The city's on fire, they're told to run and not look back, and she looks, and she's turned to salt. Everybody else takes it as a warning. We think she was right. She had friends there. She'd just done the front room."

So the congregation sits with its back to the pulpit, and at the end of each hymn they all look round.

He gives you a bowl. It is brown flavour. While you eat it he lets you ask things.

*goto questions

*scene questions
> "Did it hurt, being salt?"
    *once
    "I've thought about that a lot. I think it might have been like when your foot goes to sleep." He stirs. "I'm not supposed to say 'might'. I've had a letter about it."
    *goto questions
> "Is there definitely a God?"
    *once
    "Well, that's the question," he says, delighted, and sits down on the floor. Twenty minutes later he has got it to about sixty-forty and needs a glass of water.
    *effects: INT+1
    *goto questions
> "Do promises to Him count if you were behind the bins?"
    *once
    *requires: bargain = kept || bargain = broke
    You explain about the cat and the wafers. He doesn't laugh. "I'd say He'd let you off," he says. "But I can see you'd rather He didn't."
    *goto questions
> Stay for the service, and look round with the rest
    Sixty people in wet coats sing "Tarry, My Soul, There's Something I Forgot". On the last note they turn, with a noise like a wardrobe being moved, and so do you. There is only Mr Tuke, looking hopeful. But all those faces have the same expression, and you can feel it on your own, and you come back next week to have it again.
    *set: faith = devout
    *effects: HAP+2, INT-2
    *remember Joined the chapel that looks back
> Stay, but keep your eyes front to see what happens
    Nothing happens. You are the only person in the building facing the door, so you are the only one who sees it open an inch, and close.

    "That'll be the wind," says Mr Tuke afterwards. "Or not. Oh, I wish you hadn't told me."
    *set: faith = doubting
    *effects: INT+2, HAP-2
> Say it's all made up, and ask if there's more soup
    "There's always more soup," he says. "That's the part I'm sure of." He asks whether an unbeliever would be free on Saturdays to riddle the boiler, the believers being mostly over seventy. You are given a key on a bootlace. Nobody ever asks for it back.
    *set: faith = none
    *effects: WIL+2, CHA-2
