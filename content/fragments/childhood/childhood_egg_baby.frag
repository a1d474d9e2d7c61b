---
id: childhood_egg_baby
title: Mind This
age: 6-10
weight: 30
topics: animal_death
---
*use
    egg_baby
*enduse

The lock-keeper is going into hospital to have something taken out, and the fox has had his duck. He puts the egg in your hands, in a sock. It is pale green and heavier than it should be.

"A week," he says. "Warm as your armpit. Turn it morning and night. It's not a toy and it's not a breakfast."

By the fifth day you have not run anywhere, or leaned on anything, or slept on your left side. On the sixth there is a shout from the street. A treacle lorry has gone over at the bottom of the hill, and people are going down with jugs.

> Stay where you are, with your arm clamped
    You hear it all. Somebody's uncle loses both shoes. It will be talked about for sixty years, and you will always have to say that you were indoors.

    At four the next morning your armpit ticks. What comes out is wet, furious and shaped like a question mark, and it takes one look at you and settles the matter for life. It waits outside the school for you until it is nearly three.
    *set: egg_baby = hatched
    *effects: WIL+3, HAP-2
    *remember Hatched a duck under one arm
> Go, but carefully
    You go so carefully. You get there, and see the treacle coming up the street at the pace of a bishop, and it is the best thing that has ever happened, and you point.

    There was a foot. You had not thought of it having got as far as feet.

    The lock-keeper turns the sock inside out, and back again. "Was it a good lorry?" he says. You have to say that it was.
    *set: egg_baby = dropped
    *effects: INT+2, HAP-2, WIL-1
    *remember Dropped the lock-keeper's egg
