---
id: odd_facts_of_life_film
title: The Film
age: 11-14
requires: odd_lot = 3 && schooling != truant
---
*use
    odd_lot, schooling
*enduse

Your whole year is taken to the hall to be shown where babies come from. The biology master threads the projector, says that he will be in the corridor, and leaves at something near a run.

It has been put back in the wrong tin. For twenty-five minutes you watch _The Story of Cement_.

Nobody says a word. There is the crushing, and the long rotating kiln. There is a part where slurry is pumped. At the end a man pats a finished bridge, and the master comes back in, with his eyes on the wall bars, and asks whether there are any questions.

> Ask whether you have to have your own lorry
    He grips the piano. He says that it is best to wait until you can afford one.
    *effects: CHA+2, INT-1
> Keep quiet, and think it over
    You have a fair idea that there has been a mistake. All the same, when a cousin is born that summer, you ask how long she took to set.
    *effects: INT-1, WIL-1
