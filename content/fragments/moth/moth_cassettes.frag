---
id: moth_cassettes
title: No Letter Enclosed
age: 36-48
requires: friend_lot = 3 && moth_gone
weight: 120
---
*use
    friend_lot, moth_gone, moth_search, moth_question, moth_key, money
    character moth
    partner
*enduse
*tmp count clues = 0

They started coming a year after {moth} left: one cassette every few months, no label, no letter, the postmark a smear. You have had a market, a glacier, and forty-five minutes of something eating. But the last three are all the same place. Whoever is holding the microphone has stopped moving.

You clear the kitchen table, and get out a pad and the road atlas.

*if partner = tadek
    Tadek holds the speaker against his breastbone for a while. "Your friend is lonely in B flat," he says, "and not complaining," and goes to put the potatoes on.
*elseif partner = bernie
    Bernie says that she doesn't need the atlas, just a direction, and goes and sits in the car.
*elseif partner = lal
    "They don't want fetching," says Lal, "and they'd hate it if you didn't try. I'm only going by me."
*endif
*goto table

*scene table
{if clues = 0}The three of them lie there in a row.{elseif clues < 3}You turn to a clean page.{else}It is two in the morning, and you have run out of tape.{endif}

> Play the one with the wind
    *once
    *set: clues += 1
    Wind, with nothing in its way: no leaves in it at all. Sheep. Under the sheep, a crunching, which you take for gravel until you realise that it is the sheep as well. They are eating something wet that pops. A woman at the library, when you have done the noise for her, says that there is one island where they live on seaweed, a long way north.
    *goto table
> Play the one with the engine
    *once
    *set: clues += 1
    A very small aeroplane lands on what sounds like a lawn. A man says, "That's you, then," and the same man, a moment later and somewhat out of breath, says, "Any bags?" and then drives a fire engine away. It is not a large place. He rolls the _r_ in words that have none.
    *goto table
> Play the one where nothing happens
    *once
    *set: clues += 1
    A room. Every ten seconds, overhead, something heavy goes by on well-oiled wheels. You have nearly worn it out before you notice the moths, pattering on a great deal of glass, and it is like Moth to have signed it.

    Then somebody crosses the floor, and their left shoe ticks, as Moth's left shoes always have.
    *goto table
> Go there
    *requires: clues >= 1
    *locked You have no idea where there is.
    *set: money -= 1
    *if clues >= 3 || random(20) + INT + clues * 4 >= 66
        *goto island
    *endif
    *set: moth_search = missed
    You are very confident, and it is the wrong island. You spend four days on it, asking after a person you cannot describe, and are sick both ways on the boat.

    The next cassette is of a ferry going past, a good way off, with somebody on it being sick.
    *effects: VIT-2, HAP-1, INT-1
    *remember Looked for Moth Hulse on the wrong island
> Record one back
    *set: moth_search = replied
    You do your own street, from the step, on a weekday, and address it to _M. Hulse, Somewhere Windy_. The Post Office, which seldom gets a chance to show what it can do, delivers it.

    You know because of the next one. It is your street, being played in a room a long way off, and somebody listening. At the part where the bin lorry comes, they wind it back and have it again.
    *effects: HAP+2, WIL-1
> Put the atlas away
    *set: moth_search = left
    A person who wanted to be found would use a biro. {if moth_key = kept}You give up the room over the key-cutter's at last, and bring the tapes home.{endif} You get a machine for the bathroom, and play each new one as it comes, in the bath, with the light off, not working anything out.
    *effects: WIL+1, INT-1, VIT+1

*scene island
*set: moth_search = found
It takes two trains, a night boat and the very small aeroplane. "That's you, then," says the man.

Moth is the attendant at the lighthouse, and is outside it, holding a microphone down a rabbit hole. The fringe has some grey in it. They hold up one finger until the rabbit has finished.

You stay three days. You are shown the foghorn and given an egg. {if moth_key = kept}You mention the rent, and Moth goes indoors and comes back with a jar of coins, already labelled with your name.{elseif moth_key = police}You mention that they are a missing person, and Moth looks down at themself.{else}You confess about the gates and the sneezes, and Moth has to go for a walk.{endif} {if moth_question = why || moth_question = friends || moth_question = best}You wonder about raising what you asked in the market place, over the drain, but it has only been twenty-odd years.{endif}

On the airstrip, with the propeller going, Moth takes hold of your sleeve.

"I didn't think much of it," they shout. "That film."
*effects: HAP+4, VIT+2, CHA-1
*remember Found Moth Hulse by ear
