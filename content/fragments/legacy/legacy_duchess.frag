---
id: legacy_duchess
title: The Duchess
age: 46-58
weight: 150
requires: born = jackers
---
*use
    born, money, father_gone, dads_level
    character father
*enduse

*declare
    flag legacy_kept
*enddeclare

They do it with hydraulics now. One lad with a box on a strap can lift a bank, and eat a sandwich. So the county museum would like Dad's Duchess, who is the last of the great screw jacks, for its Gallery of Vanished Skills.

The curator has come out to see her in your back yard. He puts on white gloves. She lifted the bed you were born in, and has since been used to prop the gate.

"We'd stabilise her," he says. This means that the screw would be set in resin. "And there'd be a figure, lying underneath. We have one left over from the Romans."

He names a sum that would do your roof.

{if !father_gone}{father} has come to watch, and has said nothing, except to ask the curator which way he came, and wince.{else}There is a bright place on the bar, the width of Dad's hand. The curator says that they can tone that down.{endif}

He is getting out the form when a woman puts her head over the wall. It is Mrs Dukes from the end house. Her kitchen has dropped eight inches since dinner, with her husband in the pantry, and the door has jammed, and the hydraulic people have offered her the ninth of next month.

"It's an accessioned object," says the curator. "Practically."

> Get her on the barrow
    *set: legacy_kept
    You have not been under a house in years. You find the sole plate, and bed her on a sleeper, and then you lie in the dark and realise that you have no idea whether this is the right place.
    *if dads_level = learned
        Ask the room first, Dad said, when you were small enough to stand up under here. You shut your eyes and ask. Then you shift her fourteen inches to the left.
        *goto lifted
    *elseif random(20) + VIT >= 60
        You put your weight on the bar anyway. Nothing; nothing; then a groan from a long way up, like a cow in another valley.
        *goto lifted
    *else
        *effects: VIT-2, INT-2, CHA+1
        It is not. The kitchen goes up beautifully, and the pantry stays where it is, and something in your back goes off like a cap gun. But there is now a gap between the two, and Mr Dukes is drawn through it by the curator, in his white gloves.

        The museum withdraws its offer, as she has been contaminated by use.
        *remember Lifted most of a house with Dad's great jack
    *endif
> Sign, and lend Mrs Dukes a saw
    *set: money += 2
    *effects: HAP-2, WIL-1, VIT+1
    Mr Dukes is out by six, and has eaten a jar of beetroot. Your roof is done by the autumn, and it is very pleasant to lie in bed and not hear the bucket.

    You go and see her once. She is in a case, nicely lit, holding up nothing. The Roman has been given a flat cap. They have put her in upside down, and you get as far as the desk, and then think that she has probably earned it.
    *remember Sold Dad's great jack to the museum

*scene lifted
*effects: HAP+3, VIT-2, WIL+1
A quarter turn, and breathe. A quarter turn. Overhead a door swings open by itself, and a man's voice says, "About time."

Somebody has crawled in beside you and is passing you packing before you ask for it. He has ruined his gloves.

"It's so _quiet_," says the curator. "It doesn't say that anywhere."

He comes most Saturdays after that. The museum makes do with a photograph.
*remember Kept the Duchess, last of the great screw jacks, in work
