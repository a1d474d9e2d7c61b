---
id: tadek_first
title: Item One
age: 72-83
weight: 60
topics: bereavement, illness
requires: (partner = tadek || tadek_friend) && !tadek_gone
---
*use
    bargain
    married
    partner
    tadek_friend
    tadek_gone
    tadek_piano
    widowed
    character tadek
*enduse

{tadek} has always assumed that you would go first, since that would be worse for him. When the consultant shows him the picture he asks her to check the name.

"So I get out of the forms," he says. He is almost embarrassed.

He spends the time cooking. He borrows a second freezer. He sits on a stool with the oxygen parked outside the door, away from the gas, and makes dumplings by the gross, labelling the bags with dates that go on well past anything he has been offered. When he can no longer manage the stool they find him a bed at the infirmary, where he notices that he is dying next to a radiator with a loose valve. He can feel it in the bed frame.

On the last night but one he wakes at twelve, from habit, and wants to know what you are going to do about supper.

{if bargain = kept}There is nothing in the machine but pink wafers. You have not touched one since you were small, and promised God, and the cat came home. You stand in the corridor with the coin in your hand, wondering what you could offer this time, and whether He would think you had been reliable.{endif}

> Go down to the ward kitchen and fry him something
    The night sister looks at the notice forbidding it, and goes to count sheets. You do one egg, in margarine. He has a piece about the size of a stamp.

    "Too hot, the pan," he says. "Always. Fifty years I didn't say."
    *effects: HAP+1, VIT-1
> Get up on the bed and hum, with your jaw against his skull
    It goes in through the bone. You found this out by accident once, on a bus. You do the one piece, the testing piece, as far as the part where he always stopped.

    His left eyebrow goes up. You try it a little higher.

    "There," he says.
    *effects: HAP+2, WIL-1
> Buy the wafers, and eat them with him
    *requires: bargain = kept
    You tell him the whole business first. He watches your mouth, delighted. "So it will be your fault," he says, and sucks the corner of one. They taste of pink. You had remembered them as much better.
    *effects: HAP+2, WIL-2

*set: tadek_gone
*if partner = tadek
    *if married
        *set: married = false
    *endif
    *effects: HAP-5, VIT-2
    There are seven forms. He has filled in all of them but the date.
    *set: partner = none, widowed
*else
    *effects: HAP-4
    He leaves you the freezers, and his appointment book, in which you are down for every second Tuesday until the pages run out.
*endif

{if tadek_piano}The piano holds its pitch until about October.{else}The dumplings last until the second Easter. The bottom bag is labelled _Probably off_.{endif}
*remember Outlived Tadek, to his surprise
