---
id: lodger_box
title: Box 14
age: 67-77
weight: 90
requires: lodger_came
---
*use
    lodger_came
    partner
    sister_gone
    widowed
    character kwabena
    character sister
*enduse

*declare
    flag lodger_kin
*enddeclare

It is only a cataract, but the hospital wants it all down.

_11. Do you have any loose teeth, caps or crowns?_\
_12. Have you ever had a reaction to anything?_\
_13. Religion, if any (tick one)._\
_14. Next of kin. Relationship to patient._

You have been on 14 for so long that the girl has asked if you would like the large print.

{if partner = tadek || partner = bernie || partner = lal}There is the obvious person, but it says underneath _Should be someone who can be relied on to answer a telephone and lift you_, and neither half of that is true any more.{elseif widowed}You got as far as the first letter of the old answer before you remembered.{else}You have generally put the doctor.{endif} {if !sister_gone}There is {sister}, who would come, and would note the mileage.{endif}

You know {kwabena}'s number without looking. It goes on like a goods train. He has a firm of his own now, and a bad hip, and he once rented a room from you for a fortnight. The space for _Relationship_ is about an inch long.

> Put his name, and "Lodger"
    It is just a formality. Nobody rings these numbers.

    They ring it. There is some muddle about who is collecting you, and a student nurse leaves a message, and the next night you are at home with a plastic shield on your eye when a taxi draws up and he gets out of it in a dinner jacket.

    "They said I was _next_," he says. He is out of breath. "I did not know I was even in the queue."

    You say it was only an eye. He says that as he is here he may as well stay the fortnight. When the shield comes off he is the first thing you see properly, and you are shocked at the state of his collar.
    *set: lodger_kin
    *effects: HAP+3, WIL-1
    *remember Put Kwabena down as next of kin
> Ring and ask him first
    It is four in the morning there. You explain that it involves nothing, and he should feel quite free.

    There is a long, expensive silence.

    "Prof," he says, "I have been putting you since I was nineteen. You have been next of kin for a hernia and two dams. You were very nearly telephoned from Peru."

    You ask what he puts for the relationship.

    "I put _Yes_."
    *set: lodger_kin
    *effects: HAP+3, CHA+1
    *remember Turned out to have been Kwabena's next of kin all along
> Write "None", and be no trouble to anyone
    It fits the box nicely. You go home in the hospital car with a man who has had both done, and put your own drops in, lying on the kitchen floor with the bottle held over you like a bomb aimer.

    You mention it at Christmas, as a funny story. He does not laugh. He asks what the date was, and you hear him turning back through a diary to see what he had been doing instead.
    *effects: WIL+2, HAP-3
