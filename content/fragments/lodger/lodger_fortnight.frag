---
id: lodger_fortnight
title: A Fortnight
age: 36-42
weight: 100
requires: !children
---
*use
    bernie_gone
    children
    lal_gone
    money
    partner
    spare_coat
    tadek_gone
    character bernie
    character lal
    character tadek
*enduse

*declare
    character kwabena { name: Kwabena, pronouns: he_him, role: "from Kumasi" }
    flag lodger_came
*enddeclare

The technical college has a hostel for its overseas students, and on Sunday the hostel went down to the first-floor windows. A woman is going from door to door with the survivors.

The one she has left is about nineteen, in a suit, with a cardboard suitcase and a theodolite. He has come from Kumasi on a scholarship to study soil mechanics, and says that he had not expected to begin so soon. His name is {kwabena}. It would only be for a fortnight.

"I am very quiet," he says. "I eat anything. I have been told about the weather and I do not hold you responsible."

It is October and he has no coat. {if spare_coat = gave}You gave yours away once, in the snow, to a boy called Ivor Bunce, and you find that your hand has gone to your top button.{elseif spare_coat = kept}There was a boy at school called Ivor Bunce who had no coat, and you agreed with him that it was stuffy, and you have thought about it more often than it can possibly have deserved.{endif}

*if partner = tadek && !tadek_gone
    "He will be ill, and we will get fond of him," {tadek} says behind you.
*elseif partner = bernie && !bernie_gone
    "Ask him if he plays anything," {bernie} calls from the kitchen. "Ask him if he's any _good_."
*elseif partner = lal && !lal_gone
    {lal}, just back for the winter, has already taken the theodolite and is looking through it at the cat next door.
*else
    You have a small back room, with a door that shuts on everything you have not got round to.
*endif

> Move the boxes
    He is not quiet. He sings hymns in the bath, taking all the parts. He does not eat anything, though he thanks you for it first, and on the fourth day he asks with great delicacy whether there has been some kind of national ruling against pepper.

    He measures your house, for practice, and tells you what it is going to do. He calls you Prof, because you have a shelf of books and once answered a question on the wireless before the contestant.

    At the end of the fortnight he comes down with the suitcase packed and stands in the hall, and you say that it seems silly to go out in that, and it is three years.
    *set: lodger_came
    *effects: HAP+3, CHA+1
    *remember Took in Kwabena for a fortnight
> Agree, with a rent book and a list of rules
    He reads the list with respect, and asks if he may keep it. He observes every rule. He comes in by ten, and takes his bath on Tuesdays, in five inches; he addresses you as Prof, on the strength of the list, and stands up when you come in.

    In the second week you hear a noise through the wall at night, kept very low so as not to break rule seven. You stand on the landing for a bit. Then you go down and make two lots of cheese on toast, in contravention of rule four, and knock.

    He stays three years. The list goes under a table leg.
    *set: lodger_came, money += 1
    *effects: WIL+1, HAP+2, CHA-1
    *remember Took in Kwabena, on conditions
> Give him your overcoat, and the name of somebody with more room
    It comes down to his shins. He goes to the Methodists in Alma Street, and for three years you see your coat going about the town, on buses, and once on the roof of the Baths, having a much more interesting time.

    It comes back by post, cleaned, with a bag of groundnuts in each pocket.
    *effects: WIL+1, HAP-2
