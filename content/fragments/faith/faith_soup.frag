---
id: faith_soup
title: The Stock
age: 62-71
requires: side_lot = 3 && !pastor_gone
weight: 70
topics: bereavement
---
*use
    faith
    faith_pipe
    pastor_gone
    side_lot
    character pastor
*enduse

*declare
    flag faith_pan
*enddeclare

The pan has not been empty since you were in the infants. {pastor} explains this from the camp bed he has had put up in the chapel kitchen, so as to be near it. He has just kept adding. There is, in a homeopathic sense, some of his ordination dinner in there.

"It wants bringing to the boil every day, or it'll kill somebody," he says. "And there's a list."

The list is inside the cupboard door. It has who has been bereaved, who has been left, and who has been seen buying a single chop. Some names have been on for thirty years. You find your own, four times, with dates. Three of them you remember. On the fourth you had told nobody, and thought you were hiding it rather well.

{if faith_pipe = left}"I've put the pin in the cutlery drawer," he says. "I did it the years you forgot."{elseif faith_pipe = mended}"I missed her, you know. The Lady. I used to say goodnight to the patch."{elseif faith_pipe = announced}"You were quite right about that pipe," he says. "I've nearly forgiven you."{endif}

He sleeps for a while. The lid ticks. About four he wakes up and asks, in an ordinary voice, as if it were the time of a train, whether you think there's anything afterwards.

> "Yes."
    {if faith = devout}"You always did," he says. "It's been like having a wall to lean the bike on."{else}"Liar," he says comfortably. "Say it again."{endif}
    *effects: HAP+1, WIL-1
> "No."
    "No," he says. "Still, it'll be nice to have it settled." A bit later: "You wouldn't go to seventy-thirty?"
    *effects: WIL+1, HAP-2
> "Well, that's the question."
    He laughs so much that you have to sit him up. "Is that what it's like?" he says. "How did you all _stand_ it?"
    *effects: CHA+1, HAP+1

He dies on the Friday, with his head turned on the pillow to see who has come in. The members think this very fine. It was the man about the meter.
*set: pastor_gone

On Saturday the pan needs bringing to the boil.

> Add an onion and take down the list
    It weighs a stone and a half and you have to go round by the level streets. At the first house a man in a vest says he doesn't want any bloody soup. You hear yourself say that nobody does, and put your foot in the door.
    *set: faith_pan
    *effects: VIT-2, CHA+2
    *remember Took over Enoch Tuke's soup round
> Serve it all at the funeral, to the bottom
    Four hundred come, hardly any of them chapel. They know the smell from the worst week of their lives, and they queue for it round the yard.

    At the bottom of the pan are sixty-three bay leaves and his other pair of glasses.
    *effects: HAP-2
