---
id: house_billiards
title: By Appointment
age: 32-41
requires: played:house_viewing
weight: 60
---
*use
    house_bought, money
    place house
*enduse
*declare
    enum house_door { open, paid, shut }
*enddeclare

It starts with Mrs Gandy from number fifteen, who wonders if she might set a jelly. {if house_bought}She has heard you have the floors for it.{else}She has heard you have the key of {house}.{endif} It is for her daughter's wedding, and she would like, just once, to turn out one that isn't thicker at one end.

She stays to watch it. When it is done she walks round it, and has to borrow your handkerchief.

After that it gets about. A man comes with a clock that has not gone since his father's day, and puts it on the mantelpiece of {house}, and it goes. Two brothers bring a snooker table in pieces and discover that the one who has always won is no good. A woman asks if she can just lie on the landing. People bring babies, to see what they are really like.

By spring there is a queue on Sundays, and they have begun leaving things overnight. {if house_bought}You come down for a glass of water and there is a stranger in your dining room, building a house of cards.{else}You had been promised ten minutes a week.{endif}

Mrs Gandy mentions, collecting a trifle, that it's a funny thing but her own kitchen has got much worse lately. She has had to nail the table down.

> Leave the door on the latch
    *set: house_door = open
    The street comes and goes. You learn who is expecting, and who has been laid off, and who lies on the landing because of her husband. There is always something setting on the stairs, and you never again {if house_bought}eat a meal{else}cross the hall{endif} without somebody rolling a ball bearing past your foot and saying, "Look at that."
    *effects: CHA+3, HAP+1, VIT-2
    *remember Let the whole street set its jellies
> Put up a tariff
    *set: house_door = paid, money += 1
    Jellies by the pint, snooker by the hour, lying down by arrangement. They pay without a murmur, and wipe their feet, and stop telling you things. It covers the rates, with enough over for a cash box.
    *effects: INT+1, CHA-2
> Say that the insurance won't allow it
    *set: house_door = shut
    They quite understand. The man comes for his clock, and you watch him carry it down the street, ticking, as far as his own gate.

    It is wonderfully quiet. You can hear the thud from {if house_bought}every room{else}your own bed, next door{endif}.
    *effects: CHA-3, VIT+2, WIL+1
