---
id: odd_capsule_opened
title: The People of the Future
age: 58
kind: milestone
requires: capsule = treasure || capsule = confession || capsule = insult
---
*use
    capsule
    partner
*enduse

Pump Street school has written to everyone it can trace from your class: the fifty years are up, near enough, and it is opening your time capsule. The pickle jar has travelled{if played:odd_gas_main} since you saw it in the gas trench{endif}, and is found under the staff car park. It takes the caretaker and a hot tap to undo what Miss Orrell did up.

The people of the future are sitting cross-legged on the hall floor. They have no silver suits. One of them has a finger up his nose, and when the lid comes off they all say, "Urgh, _onions_."

The head teacher holds up a bus ticket, a tooth and eight drawings of a horse. {if capsule = treasure}Then your best marble rolls out along the table, green, with a twist, and she traps it under her hand. It is a good deal smaller than the one you buried. "Now, does anybody know what this was for?"{elseif capsule = confession}Then she unfolds a note, and reads out that somebody let the stick insects go and has left everyone looking after the sticks. It is yours, but the vinegar has had your signature. There is a gasp. It seems that the school has still got the tank.{else}Then she unfolds your note, and has got as far as _Dear Future, You think you are so grate, you smell of onions_ before she can stop. There is uproar. They want to know who wrote it. They want a fight.{endif}

*if partner = tadek
    Tadek has not caught a word, and has only had to look at your neck. "It was you," he says, at the volume he now thinks is a whisper.
*elseif partner = bernie
    Bernie, on the next small chair, has taken hold of your elbow and is trying to put it up for you.
*elseif partner = lal
    Lal, on the next small chair, is entranced. It had never occurred to them that you could leave a note for that long.
*endif

> Put your hand up
    {if capsule = treasure}You get down on the floor, in stages, and show them. It beats everything in Pump Street. A girl with a patch on her glasses then wins it off you, fairly, and you want it back at once.{elseif capsule = confession}You are sent to the Head. She has to look in a cupboard for the book. Afterwards the monitor takes you to see the sticks, and says that he'd had his doubts, but you get fond of them.{else}You are brought to the front and asked if you have anything to say to the future now that you've met it. You say that you stand by the onions. They cheer you all the way to the gate.{endif}
    *effects: HAP+3, WIL-1
    *remember Owned up to the people of the future
> Look round, with everybody else, to see who it was
    {if capsule = treasure}It goes in a case in the corridor, labelled _Bead_.{elseif capsule = confession}Suspicion settles on a man who has since died, and it is felt to explain a good deal.{else}They are set to write replies. The best is printed in the _Packet_, and says, _Dear Past, Look what you did._{endif}

    They are burying another on Friday. You are asked if you would like to be told when it comes up.
    *effects: INT+1, HAP-1
    *remember Kept quiet when the time capsule was opened
