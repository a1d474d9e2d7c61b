---
id: childhood_gails_blame
title: Set Fair
age: 5-9
weight: 30
requires: !sister_gone && !mother_gone
---
*use
    mother_gone, sister_gone, gails_blame
    character mother
    character sister
*enduse

Grown-ups tap the barometer and the weather changes. You want snow, so you use the coal hammer.

By the time {mother} comes in you are some way off, looking at a book. The glass is all over the floor and the needle is hanging straight down, past STORMY, at the maker's name. She won that barometer. It was for a couplet about a laxative, and it is the only thing she has ever won that a visitor could be shown.

Standing in front of it is {sister}, who heard the noise and came to see, and who has picked up the hammer because it was not in its proper place.

"I never," says Gail.

"Then you'll not be going to the pantomime," says Mum.

Gail has been going to the pantomime since September. She has a chart. She does not cry or point; she turns her head and looks across at you, and at the book, which you now notice is the instructions for a pressure cooker.

> Say it was you
    *effects: WIL+3, HAP-2
    It comes out so small that you have to do it twice.

    You spend the evening of the pantomime in bed, listening to it not snow. At ten Gail comes in with her coat still on and puts something on your blanket. It is half a choc ice. She has carried it home on the bus in her glove, and it is mostly glove.

    "You took nine seconds," she says. "I counted."
    *set: gails_blame = owned_up
    *remember Owned up about the barometer
> Turn over a page
    *effects: HAP+2, WIL-2, CHA+1
    You have her seat. It is wonderful. That is what you had not bargained for: there is a real pony, and you are fetched up on stage and given a kazoo, and you forget about Gail for nearly two hours.

    She is awake when you get in.

    "Was it good?" she says. "Tell me all of it. I want to know exactly what it was worth."

    In the night, it snows.
    *set: gails_blame = let_her
    *remember Let Gail take the blame for the barometer
