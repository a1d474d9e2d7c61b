---
id: odd_last_overcoat
title: It Will See You Out
age: 70-86
---
*use
    money
    child_gone, children, partner
*enduse

"Now this one," says the man in the outfitter's, "will see you out."

He hears it as soon as you do. He goes red from the collar upwards, like a thermometer, and says that what he means is that it is a very hard-wearing cloth.

You ask how hard-wearing.

He says, wretchedly, twenty-five years.

You ask what else he has. There is a gaberdine that is good for about twelve. There is a blend that he would give five or six, with care. And by the door there is a rail of things in a shiny material that he would not personally expect to get through the winter. He stands with the tape round his neck, waiting to be told.

*if partner = tadek
    Tadek, on the little chair, asks if there is anything that would do one of you for a time and then the other.
*elseif partner = bernie
    "I got the thirty," says Bernie, from the little chair. "I'm only telling you so you know."
*elseif partner = lal
    Lal has been trying on hats, and says not to go by them, they have never finished a coat yet.
*elseif children && !child_gone
    Josie, who has driven you in, asks whether the twenty-five years is a guarantee, and whether it passes to the estate.
*endif

> The twenty-five
    *set: money -= 1
    It weighs as much as a calf. You ask whether the buttons can be replaced when they wear out, and have him put six spares in an envelope, and write the date on it.

    You can feel it, on the bus, expecting things of you.
    *effects: WIL+3, VIT+1, HAP-1
    *remember Bought a twenty-five-year overcoat, with spare buttons
> The twelve
    "Very sensible," he says, and you could hit him. Ever afterwards you keep an eye on the cuffs.
    *effects: HAP-1
> The shiny one, in orange, and the difference in oysters
    You have never had an oyster. You have eighteen, at a counter in Liverpool, rustling. The first is a shock, and the ninth is wonderful, and you are sorry about the last three for a week.

    The coat proves to be indestructible.
    *effects: HAP+2, VIT-2, WIL-1
