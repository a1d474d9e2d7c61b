---
id: school_exam_list
title: Not on the List
age: 11
kind: milestone
group: school_exam
requires: born = boat || born = prefab
requires: !teacher_gone
---
*use
    born, schooling, teacher_gone
    character teacher
*enduse

The man from County has a list of who is sitting the Scholarship, and you are not on it. {if born = boat}A candidate must have an address, and yours was last seen heading for the locks with twenty tons of salt.{else}A candidate must have an address, and yours, according to the Subsidence Board, is ninety feet below the catchment area.{endif}

"Then the child is not here," says your teacher, {teacher}, "and can hardly be prevented from sitting down."

She puts you at the back, at the nature table, between the frogspawn and a wasps' nest. You have her own fountain pen. You are wearing Gail's shoes, with newspaper in the toes, and you have seen the list of what the Grammar expects a person to own: it has two kinds of plimsoll on it.

Twenty minutes in, the hall floor splits from the piano to the fire door, with a noise like a big dog clearing its throat. Everyone drags their desks to the sides. The fire door, which has been stuck since before you were born, swings gently open on a bright March morning and the towpath.

> Finish the paper
    *if random(20) + INT >= 58
        You come fourth in the county. County writes to say that, as you were not there, this is very awkward, and encloses a bus pass.

        The uniform arrives one night on the step, in brown paper, with no note. Whoever sent it has paid by a postal order from a publisher in London and forgotten to take the counterfoil out of the plimsolls.
        *set: schooling = grammar
        *effects: INT+2, CHA-1, HAP+1
        *remember Came fourth in the county while officially absent
    *else
        There is a question about how many guests can be seated at a dinner party, and you lose a quarter of an hour wondering who is paying for it all.

        You miss by three marks. Miss Orrell tells you the number herself, because she thinks you would prefer to know, and lets you keep the pen until Friday.
        *set: schooling = seniors
        *effects: HAP-3, WIL+1
    *endif
> Get just enough wrong
    Two kinds of plimsoll would finish them at home. They would find the money, and you would have to watch them do it.

    It is harder than getting things right. You have to work out each answer and then step neatly to one side of it. Miss Orrell goes through the paper afterwards and sees that on every other question you are out by exactly one.

    "I shall not say anything," she says. "I am extremely angry, and it is not with you."
    *set: schooling = seniors
    *effects: WIL+3, HAP-2, INT-1
    *remember Failed the Scholarship on purpose, by exactly one
> Go out by the fire door
    You put the cap back on the pen first.

    Nobody comes after you, since there is nobody to come after. The Seniors assume that you are at the Grammar. The Grammar has never heard of you. By dinner time you are sitting on a lock beam with Gail's shoes off, and a man is showing you how to skin an eel.
    *set: schooling = truant
    *effects: VIT+3, HAP+2, INT-3, WIL-2
    *remember Left school at eleven, by the fire door
