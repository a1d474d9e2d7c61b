---
id: legacy_batter
title: The Last Ingredient
age: 46-58
weight: 150
requires: born = chippy
---
*use
    born, money, legacy_kept
*enduse

You are in a motorway services, a long way from home, with a piece of cod from a chain called Captain Crispy, and you have stopped chewing.

It is the batter. It is your grandfather's, whispered to you at birth and again at twenty-one, in the cold store, with the door shut. On the side of the box there is a drawing of a Yorkshireman, and the words _Our Old Whitby Secret_.

It takes one telephone call. Your cousin Stavros, who has had the Aphrodite since the family got tired, cries at once. He had the VAT to pay. They gave him lunch.

There are two hundred Captain Crispys. Their head of product sees you in a room with beanbags, and is perfectly nice. You can't own a recipe, she says. But since you are here: it is not quite right, is it? They have followed the cousin to the gram, and the panels keep saying that it tastes like something that is about to be wonderful.

You had noticed. Stavros was never told the last ingredient. Your grandfather did not like the way he looked at the till.

It is a spoonful of yesterday's batter. That is all. There has been a spoonful of the day before in every bowl since a kitchen in Famagusta, and it came to England in a cough-mixture bottle, inside his shirt. You have a jar at the back of the fridge. You have fed it every week of your adult life, without ever quite thinking about why.

She slides a piece of paper across, with a figure on it.

> Sell her a spoonful
    *set: money += 2
    *effects: HAP-1, WIL-2, CHA+1
    You make one condition, and the Yorkshireman is given a moustache.

    You expect to feel worse. But he crossed a continent to get on, and wanted you to be a dentist; and now, in every services from Exeter to Perth, at any hour of the night, some tired person is putting down a plastic fork and looking at the wall. A bit of that kitchen is in all of them.
    *remember Sold a spoonful of the family batter
> Tell her it is anchovy essence
    *if random(20) + CHA >= 59
        *set: money += 1
        *effects: HAP+3, WIL-1
        You make her drag it out of you. You ask for a moment alone afterwards.

        They buy six tankers of it. The relaunch is still taught in business schools.
    *else
        *effects: HAP-1, CHA-2
        "We tried that," she says. "Your cousin said you'd say that. He says it's what the family tells the in-laws."

        You are seen to the lift. It comes to you, going down, that Dad put anchovy in for years, on his night to mix, and that somebody must have gone round after him every time with the spoon.
    *endif
    *set: legacy_kept
    *remember Lied to a fish-and-chip chain about the family batter
> Go home, and take the jar round to Stavros
    *effects: WIL+2, HAP+1, INT-1
    He thinks that you have come to hit him. You take him into the cold store, shut the door, and say it in his ear, which takes two seconds.

    "That's _it_?" he says. "That's not even hygienic."

    On Friday the queue goes round the corner. An old woman at the front eats a bit, standing at the counter, and asks if Maureen is back.
    *set: legacy_kept
    *remember Trusted cousin Stavros with the family batter
