---
id: school_laredo
title: Tex Laredo
age: 13-17
requires: odd_lot != 2 && !teacher_gone
weight: 100
---
*use
    odd_lot, teacher_gone, schooling, school_secret
    character teacher
    born
    birth_temper
*enduse

*if born = pub
    Somebody has left a paperback in the Gents, and you are reading it on the cellar steps. It is called _Lead for Breakfast_, by Tex Laredo, who was born in a wagon and has been shot twice.
*elseif born = chippy
    A bale of unsold westerns has come in with the wrapping paper, and you are reading one between customers, a page ahead of the chips. It is _Lead for Breakfast_, by Tex Laredo, who was born in a wagon and has been shot twice.
*elseif born = brunlows
    The gardener has been dismissed, and you have inherited what was behind the flowerpots: _Lead for Breakfast_, by Tex Laredo, who was born in a wagon and has been shot twice. It is the first book you have met that was not bound to match the others.
*else
    You are {if schooling = truant}spending a school day in the warm end of the library{else}waiting to have your hair cut{endif}, with a paperback called _Lead for Breakfast_, by Tex Laredo. The back says that he was born in a wagon and has been shot twice.
*endif

It is odd, though. The town of Dry Gulch has a boat lift. The saloon floor slopes, so that the dead all end up by the piano. And on page sixty, a rustler says that he is the fastest gun in the Territory, and Marshal Cade looks at him for a while and says, "Is that so, or do you just like it?" You had that {if born = boat}whenever the boat was in{else}every day for six years{endif}, at Pump Street, from a woman holding chalk.

{teacher} lives over the seed merchant's. From the stairs you can hear typing, in bursts, like an ambush. She opens the door in a cardigan and a gun belt.

"It is for checking whether a person can sit down in one," she says. Then she sees the book. "Ah."

There have been four so far. She has never been west of Rhyl. The Education Committee forbids outside employment, and its chairman has spoken in public against trash.

"Well," she says. "You have the drop on me. What do you want?"

> Promise never to tell
    She makes you swear on the dictionary. Then she makes cocoa, and asks, looking into the pan, whether you thought the stampede went on a bit.

    You say that it did, a bit. She is short with you for a month, and after that you get every chapter in carbon, on Sundays, to be returned with the dull places marked.
    *set: school_secret = kept
    *effects: INT+1, HAP+1
    *remember Kept Tex Laredo's secret
> Ask for a go with the gun belt
    *requires: birth_temper = grabber
    It goes round you twice. She has you draw on the standard lamp, and fall off the settee shot, and get through the serving hatch with your hands tied, and times it.

    "I have been having them do that in four seconds," she says. You are sworn to silence and engaged for Sundays. By Christmas you have been dragged the length of the landing by a vacuum cleaner, and are getting every chapter in carbon, to mark the dull places.
    *set: school_secret = kept
    *effects: VIT+2, INT-1
    *remember Did Tex Laredo's stunts, and told nobody
> Name a price
    You had not known you were going to. It comes out quite smoothly: a small sum, monthly, and a reference describing you as a natural leader.

    She looks at you with something you have never had from her before, not even for your project on Peru. She walks all the way round you.

    "Say that again," she says, "about its being a pity if anything got out. And do the thing with your thumb." She pays on the first of every month for two years, and takes notes.
    *set: school_secret = sold
    *effects: CHA+2, HAP+1, WIL-3
    *remember Blackmailed a schoolteacher, at reasonable rates
> Say that people ought to know how good she is
    She says that they ought not. You think that this is modesty, and write to the _Ollerwich Packet_.

    They run it under MISS IS A MISTER. The Committee lets her keep her job, but gives the headship she was due to a man who teaches shinty. For years, wherever she goes in town, somebody puts his hands up.

    Her sales treble. She sends you a note, correcting two errors in your letter.
    *set: school_secret = told
    *effects: HAP-3, CHA+1, INT-1
    *remember Unmasked Tex Laredo, meaning well
