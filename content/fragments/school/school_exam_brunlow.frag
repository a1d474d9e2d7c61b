---
id: school_exam_brunlow
title: The Brunlow Place
age: 11
kind: milestone
group: school_exam
requires: born = brunlows && !teacher_gone
---
*use
    born, schooling, teacher_gone
    character teacher
*enduse

The Scholarship is sat in the Brunlow Hall, under a portrait of your great-grandfather holding a lump of salt as if he had shot it. When the floor cracks open halfway through Arithmetic, sixty children lift their feet, and then all turn round and look at you.

It is your family's pumping that does it. You find you have said "Sorry."

Afterwards your teacher, {teacher}, keeps you back. She has a letter from the governors of the Grammar, whose roof your family gave. It congratulates you on your result. It is dated last Thursday.

"There are nine places," she says. "I am instructed that one is yours. I also have your paper here, and a red pencil, and no plans for the evening. You may have whichever you like."

> Take the letter
    "Very well," she says, with no expression at all, and puts your paper in the stove unread.

    The tenth child on the list is a girl called Maud Kinsey. You will see her about for the rest of your life, mostly behind the counter at the dry cleaner's, where she does the totals upside down, in her head, faster than the till.
    *set: schooling = grammar
    *effects: INT+2, WIL-3, HAP-1
    *remember Was given a place at the Grammar, along with its roof
> Ask her to mark it
    She does it in front of you. She ticks without a sound, but you can hear the crosses.
    *if random(20) + INT >= 60
        "Seventh," she says. "You cannot spell _necessary_, and nobody will ever believe you earned it."

        Nobody ever does. You keep the paper in your sock drawer, and look at it more often than is healthy.
        *set: schooling = grammar
        *effects: WIL+2, INT+1, CHA-2
    *else
        "Thirty-eighth," she says, and shakes your hand.

        You are the first Brunlow to attend the Seniors. On your first day you are put head first into a bin, quite formally, by a deputation. After that they show you where the good radiator is.
        *set: schooling = seniors
        *effects: CHA+3, VIT-1, INT-2
        *remember Insisted on being marked, and came thirty-eighth
    *endif
> Say that you are to have a tutor at home
    At home you say that it is all arranged with the school. Neither party likes to ring the other.

    The villa has nineteen rooms, and only four are heated enough for anyone to look in them. You spend the next five years in the other fifteen, in an overcoat, or out through the coal hole and over the fields. Mum sometimes asks how Mr Fanshawe thinks you are getting on. He is cautiously pleased.
    *set: schooling = truant
    *effects: HAP+2, CHA+1, INT-2, WIL-1
    *remember Was educated by a tutor who did not exist
