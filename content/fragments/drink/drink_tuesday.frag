---
id: drink_tuesday
title: Tuesday
age: 35-45
requires: played:drink_level
weight: 100
topics: addiction
---
*use
    drinking, drink_champion
*enduse
*declare
    enum drink_told { truth, lie }
*enddeclare
*tmp count clues = 0

{if drinking = heavy}Monday was a Monday like any other, as far as it goes.{else}You have been so good for so long that on Monday it seemed safe to have one, to mark it.{endif} You wake in your own bed, dressed, and put the radio on, and it says that it is Wednesday.

You wait for it to correct itself.

On the blanket you lay out what is in your pockets: a hymn sheet, a cloakroom ticket, and a small rosette. On the back of your hand, in your own writing, mostly washed off, it says _H. 2.15_.
*goto trail

*scene trail
> Follow up the hymn sheet
    *once
    *set: clues += 1
    The verger at St Chad's takes both your hands. It seems you came in at noon, out of the rain, to the funeral of a Mr Albiston, and when nobody got up to speak, you did. You spoke for twenty minutes. Two of his sons who had not met for years went off together in one car.

    "How long had you known him?"
    *effects: CHA+1
    *goto trail
> Follow up the rosette
    *once
    *set: clues += 1
    At the cattle market they cheer when you come in. You were placed third. Nobody will tell you in what, but a man asks if your knees have recovered, and says that he has never seen the ram so subdued.
    *effects: VIT-1
    *goto trail
> Follow up the cloakroom ticket
    *once
    *set: clues += 1
    The attendant at the bus station gives you a carrier bag. You left it at ten in the morning, he says, just while you had a quick one to steady you, because you had something important on.

    Inside are a flask, two rounds of egg sandwiches and a book of crosswords. Someone has gone to trouble. It is you; that is how you cut sandwiches.
    *goto trail
> Think who H. is
    *requires: clues >= 3
    *locked You would rather do the others first.
    *goto hetty

*scene hetty
You have known since the blanket.

Col Sproston, from your quiz team, was having a valve done at a quarter past two. It was four hours and routine. His wife Hetty had said she would be perfectly all right by herself, and you had said nonsense, you would bring sandwiches.

Her curtains are drawn. She comes to the door in yesterday's clothes.

"It was ten to five," she says. "They took me in a little room. I said could they wait a minute, because my friend was just coming." She has hold of the door with both hands. "I kept your chair for you. I had my bag on it. I thought, something dreadful must have happened."

> Tell her where you were
    You tell her as much as you know. It does not take long, and the ram is in it.

    Hetty nods. {if drink_champion}"I drew you a graph," she says. "I used to line them up for you."{else}"Third," she says.{endif} Then she shuts the door, quite gently, as you would on a room where someone was asleep.
    *set: drink_told = truth
    *effects: HAP-5, WIL+3
    *remember Lost a Tuesday to drink, and owned up to it
> Say you were knocked down by a van
    You certainly look it. Her face comes undone with relief. "I _knew_," she says. "Oh, you poor love," and she brings you in, and on the first morning of her widowhood she makes you a boiled egg.

    You help carry him, with a limp. You have to keep the limp up for a year.
    *set: drink_told = lie
    *if drinking != heavy
        *set: drinking = heavy
    *endif
    *effects: HAP-3, WIL-3, CHA+1
    *remember Lost a Tuesday to drink, and blamed a van
