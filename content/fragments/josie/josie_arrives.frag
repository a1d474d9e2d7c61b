---
id: josie_arrives
title: Somebody Else
age: 28-34
kind: milestone
requires: kid_lot <= 2 && (chance(25) || age >= 34)
---
*use
    bernie_gone
    child_born_at
    children
    egg_baby
    kid_lot
    lal_gone
    money
    partner
    tadek_gone
    character bernie
    character lal
    character tadek
    birth_temper
*enduse

*declare
    character child { name: Josie, pronouns: she_her, role: "your daughter", gone: child_gone }
    enum josie_came { by_birth, by_adoption, for_a_weekend }
*enddeclare

*if birth_temper = roarer
    There is a baby at the bus stop that nobody can do anything with. It is purple, and has cleared the shelter. You recognise the tune, and without thinking you give it the second part; and it stops, and waits to see if you know the rest. Its mother has you hold it until the bus comes. All that day your arm stays bent.
*elseif birth_temper = watcher
    The baby at the bus stop has been staring at you for ten minutes, and you have never lost one of these yet. Its mother, hunting for her purse, hands it over without either of you blinking. Then it yawns, and puts its whole face in your neck, and the bus comes. All that day your arm stays bent.
*else
    A woman at the bus stop asks you to hold her baby while she finds her purse. It weighs about the same as a chicken. It looks you over, without hurry, like someone viewing a house, and takes hold of your lip. Then the purse is found and it is taken away, and all that day your arm stays bent.
*endif

*if partner = tadek && !tadek_gone
    "It would be born, and then all this would happen to it," says {tadek}, at midnight. But he has cut the carrots very small.
*elseif partner = bernie && !bernie_gone
    "I'd be brilliant at it," says {bernie}. "I'm not saying I want to. I'm saying I'd be better than her at the bus stop."
*elseif partner = lal && !lal_gone
    "I'd be all there in the winters," says {lal}. "You'd have to think whether that's half a parent or a whole one who's out."
*else
    There is nobody to talk it over with, which means there is nobody to talk you out of it.
*endif

{if egg_baby = hatched}You did once keep a duck egg under your arm for a week, and miss the treacle lorry for it. You can still feel the place where it ticked.{elseif egg_baby = dropped}You were trusted with a duck egg once. You have never told anyone about the foot.{endif}

That same week the council has a poster up, about children who need somebody. And your cousin Marlene, who has a new baby and a new man and does not seem to have room for both, has written to ask if you could have it for a weekend.

> Set about having one
    It takes two years' worth of arrangements squeezed into one, some of them undignified and one of them in Liverpool. She is born on a bank holiday, after an argument lasting nineteen hours, which she wins.
    *set: josie_came = by_birth
    *effects: VIT-2
    *goto here
> Ring the number on the poster
    A Mrs Dimmock comes every Monday for a year, looks in your oven, and asks how you felt about your father. Then one day she rings and says there is a girl of five months who has been returned by two households as _watchful_, and would you like to come and be looked at.
    *set: josie_came = by_adoption
    *effects: WIL+1
    *goto here
> Tell Marlene yes, just for the weekend
    She comes in a drawer, with three nappies. On Monday there is a postcard from Torremolinos. At Christmas there is another, and in the spring a form, signed, with a ring from a glass on it. You have by then been dreading the doorbell for eight months, and you are sick in the sink with relief.
    *set: josie_came = for_a_weekend
    *effects: CHA-1
    *goto here
> Straighten your arm, and leave things as they are
    You give it a fair hearing. You take it for several walks. What you find, at the bottom, is that you liked the baby very much and were glad when the bus came.

    Marlene's goes to an aunt in Widnes and thrives. You become somebody who is good with other people's, and hands them back sticky, and in the small back room you keep whatever you like.
    *set: money += 1
    *effects: WIL+2
    *remember Decided against children

*scene here
This is {child}. She has a crease between her eyebrows, as if she had been handed the wrong bill.
*set: children, child_born_at = age, money -= 1

The first night, you stand over her in the dark to check that she is breathing. She is awake, and appears to be checking the same about you.

*if egg_baby = dropped
    You carry her everywhere in both hands, and do not point at anything for a year.
    *effects: WIL+2
*elseif egg_baby = hatched
    You catch yourself turning her, morning and night.
    *effects: HAP+1
*endif
*effects: HAP+3, VIT-2
*remember Became Josie's parent
