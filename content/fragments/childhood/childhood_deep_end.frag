---
id: childhood_deep_end
title: The Top Board
age: 7-11
weight: 30
---
*use
    deep_end
    place baths
*enduse

Nobody has ever drowned at {baths}. Nobody has been able to. From the top board you can see old ladies lying about on the water with their knees up, and one of them is doing a crossword.

"You can't sink," says the boy on the ladder behind you. "So it's like hitting a road."

There are nine children on the ladder. You have been up here long enough for your hair to dry. There is a sticking plaster on the end of the board, left by someone who got exactly this far.

> Jump
    There is time on the way down to think of several things, and to start a word.
    *if random(20) + VIT >= 60
        You go in like a nail. It is green and silent and you are the deepest person in the history of the town. Then the brine notices you, and you come out up to the shins, like toast.

        The lady with the crossword asks if you would mind not doing that again. You do it until her crossword has run.
        *effects: HAP+2, WIL+1
    *else
        You land flat. They hear it in the ticket office. You lie on top of the water, unable even to go under and be private, while the salt finds every place you have ever scratched.

        Your front stays red until Tuesday. You charge people a sweet to see it.
        *effects: WIL+3, VIT-2
    *endif
    *set: deep_end = jumped
    *remember Jumped off the top board at the Brine Baths
> Go back down the ladder
    For you to go down, all nine have to go down first, backwards, one at a time. The attendant organises it with a whistle. They stand in a row at the bottom with their arms folded, dripping, and you descend past the lot of them, bottom first, in silence.

    "That's the harder way," says the attendant. "I've only seen it done twice."

    There are twenty-six rungs. You will always know that.
    *set: deep_end = climbed_down
    *effects: CHA-2, HAP-1, WIL+1
