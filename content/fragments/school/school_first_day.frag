---
id: school_first_day
title: The Turnip
age: 5
requires: odd_lot != 2
weight: 100
---
*use
    odd_lot, born, left_handed, school_peg
*enduse
*declare
    character teacher { name: Miss Orrell, pronouns: she_her, role: "your teacher", gone: teacher_gone }
    place school { name: Pump Street School }
*enddeclare

Everybody at {school} gets a peg with a picture over it, and yours is a turnip.

The peg next door is a steam engine. It belongs to a child who has not come. You are still looking at it, with your coat on, when {teacher} crouches down beside you. She is twenty-two and it is her first day as well, though nobody would dare to guess. There is ink on her middle finger, far more than a register could account for.

{if born = boat}"You're the boat child," she says. "I'm told I shall have you on wet Tuesdays."{elseif born = brunlows}"You're the Brunlow," she says. "I'm told you are here on principle, and because of the fees."{else}"You're {you.family}," she says, and ticks you.{endif} "Is something the matter with the turnip?"

> Say that you were promised the engine
    *set: school_peg = lied
    "By whom?"

    You say a man. She asks what sort of man. You give him a moustache, and then, since she seems to be waiting, a limp and a grey horse.

    "Is that so, or do you just like it?"

    You admit that you just like it.

    "So do I," says Miss Orrell. She writes something on her cuff. You get the turnip.
    *effects: CHA+2, WIL-2
> Keep your coat on
    *set: school_peg = coat
    You keep it on through sand, milk and the story. You keep it on through Music and Movement, in which you are a snowflake. The classroom stove is three feet from your chair, and by two o'clock you can hear your own pulse in your hood.

    Miss Orrell neither pleads nor pounces. She looks at you now and then with her eyes narrowed, as one might across a dusty street. It lasts until half-term.
    *effects: WIL+2, VIT-1
    *remember Wore a coat indoors for seven weeks, over a turnip
> Hang it on the turnip
    *set: school_peg = turnip
    It stays up. That is all a peg does, it turns out, whatever is over it.

    At dinner time you go back to check that the turnip has not noticed your disappointment, and give it a pat{if left_handed} with the hand they will shortly start discouraging{endif}. The engine's child never comes. The engine stands empty for six years.
    *effects: HAP-1, INT+1

The floor of the Infants runs downhill from the blackboard. At half past three, thirty chairs have to be carried back up to where they started.
