---
id: house_wallpaper
title: Six Layers
age: 58-67
requires: played:house_viewing
weight: 70
---
*use
    wall_name, house_bought, house_course, house_gandy, home, money
    place house
*enduse

The paper in the back bedroom of {house} has started coming away{if house_course = stopped || house_course = confessed}, now that the walls have somewhere to go{endif}, and you have gone up with a scraper{if !house_bought}, since nobody else is ever going to{endif}. There are six layers. You go down through stripes, bamboo and a terrible brown, and come out on pink plaster.

*if wall_name = name
    It is at the height of your bottom rib, in flat pencil. {you} {you.family}, and an age with the months, and a shoe size. There is a line where the top of a head was. LIVES HERE.

    {if house_bought}It is the only forecast of yours that has ever come off.{else}You were out by one door.{endif} You find that you have bent your knees and backed up against the wall.
    *effects: HAP+3
*elseif wall_name = curse
    There is a light bulb, or skull. WHO EVER SLEEPS IN THIS ROOM WILL ALWAYS THINK THEY HAVE LEFT SOMETHING ON.

    It is your own writing. {if house_bought}You have slept in this room for thirty years, and been down to check the grill every night of them.{else}You think of all those owners, lying here listening to the cellar. Then you work out that your own bed is just the other side of this wall, and that you have never once got to the end of the street without going back.{endif} You wet your thumb and rub out ALWAYS.
    *effects: HAP+1, VIT+2
*else
    It is covered in sums. They are in a small, sloping, Victorian hand, and they go all round the room at the height of a man sitting up in bed. They are signed _J. Threlfall_, who built the place. By the window he has got an answer, and checked it, and written: _It was only that Ellen felt so giddy._
    *effects: INT+2
*endif

{if house_gandy}"Only me," says Mrs Gandy, who is getting on for ninety and not yet straight. She has brought up a letter.{else}There is a letter in your pocket that you have been scraping walls in order not to answer.{endif} A couple from London have seen the house on a screen. They love its honesty. They have named a figure, {if house_bought}and you have had to count the noughts with a pin{else}and the agent will cut you in if you show them round and keep the cupboard shut{endif}.

> Take the money
    {if house_bought}You move into number nine, next door, where the kitchen slopes like a beach and your knee remembers it at once.{else}You keep the cupboard shut by leaning on it.{endif} {if house_gandy}Mrs Gandy comes to number nine with you, and so does the table.{endif}

    They paint everything grey and last two winters. Then one of them comes round, looking ill, with a key, and asks if you would mind just popping in {if house_course = stopped}now and then{else}on Sundays{endif} until it's sold.
    *set: money += 2
    *if home != terrace
        *set: home = terrace
    *endif
    *effects: HAP-2, INT+1, WIL-1
    *remember Did well out of a couple from London
> Write back that it has a thud
    They reply that they love that. You write again, with more about the neighbours, and enclose a sample of the brown wallpaper, and hear no more.

    Before you put up the new paper you get a pencil and add the date, and your height, which has started going back the way it came.
    *effects: WIL+2, HAP+1, VIT-1
