---
id: school_seniors_flat
title: The Flat
age: 12-15
requires: schooling = seniors || schooling = truant
weight: 45
---
*use
    schooling, school_flat
*enduse

On the top floor of the Seniors there is a flat. It has a bed, a cooker, a three-piece suite and a rubber baby, and pupils go up in pairs to practise being forty.

{if schooling = truant}You are not, strictly, a pupil. But it is a hard February, and you have found that the fire escape leads to the only place in town where a person of your age can lie on a settee all day and be given marks for it. Mrs Cragg thinks you are in 3C.{else}You have drawn it for a week with Big Sheila Dutton, who has put her feet up and says she is practising having a bad back.{endif}

On Thursday an Inspector of Schools is to be given lunch there. He comes early, while Mrs Cragg is away looking for the school's napkin. He is a grey, creased man who has inspected four schools since Monday. He sits down in the armchair, looks at the electric fire and the picture of the swans, and says, "This is nice. We had one like this, before she went."

Then he starts to cry. It is not in the syllabus.

> Carry on with the menu
    *set: school_flat = fed
    You put grapefruit in front of him, with a cherry. You take it away and bring mince. He weeps steadily through both, but he eats, and by the time you get to the pink shape he is only hiccuping. You have said nothing except "Mind the plate."

    His report calls the school's provision outstanding. Mrs Cragg takes off two marks for serving from the right.
    *effects: WIL+2, INT-1
    *remember Gave mince to a weeping Inspector of Schools
> Ask where she went
    *set: school_flat = listened
    *if random(20) + CHA >= 58
        Droitwich. It takes fifty minutes, and the mince burns. You learn more about marriage than the flat was ever equipped to teach, including that it is possible to go off someone because of how they say "Righto."

        On the way out he says "Righto," and stops dead on the stairs.
        *effects: CHA+2, INT+1, HAP-2
    *else
        He tells you that it is none of your business, blows his nose, and inspects you. He does fractions, rivers and the wives of Henry the Eighth. You appear in the report as "Pupil A".
        *effects: CHA-2, HAP-2
    *endif
> Hand him the baby
    *set: school_flat = baby
    It is all you can think of. He takes it properly, supporting the head, and in a minute or two he has begun to jiggle it. When Mrs Cragg gets back they are both lying down with their eyes shut, and she makes the whole top floor go about in socks until four.
    *effects: HAP+2, WIL-1
