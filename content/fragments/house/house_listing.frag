---
id: house_listing
title: Statement of Significance
age: 68-78
requires: played:house_viewing
weight: 60
---
*use
    house_course, house_bought, house_gandy, house_door, home
    place house
*enduse

The nation is thinking of listing {house}, and has sent a form. {if home = almshouse}It has been forwarded to the Rest, as you are still the only one with a key.{elseif house_bought}You are down as the person who has put up with it longest.{else}You are down as Custodian.{endif}

_(a) Is the building in its original position?_

{if house_course = stopped}You put, "It has tried several."{elseif house_course = confessed}You put, "It has given some of it back."{else}You put, "Yes," and the word looks so smug that you add, "unfortunately."{endif}

_(b) Has it any association with persons of note?_

{if house_gandy}You put Mrs Gandy, who never did get straight, and died with a trifle half built.{elseif house_door = open}You put down everyone who ever set a jelly there, and continue on a separate sheet.{else}You put that a man once came about the meter who had been on television.{endif}

_(c) Does it contribute to the character of the street?_

You go and make a cup of tea.

_(d) Describe any fixed plant or machinery. (Note: listed machinery must be kept in working order in perpetuity.)_

{if house_course = stopped}It has been still for years, down there in the dark, but it was beautifully made. An enthusiast could have it going in a weekend.{elseif house_course = confessed}The committee has got the street within an inch of fair. They only run it now at Christmas, for the children.{elseif house_course = pumping}It is going as you write. You can see it in the tea.{else}You never did find out what the lever does. You have noticed that the street gets lower, and you have taken care not to notice both things on the same day.{endif}

> Put "None"
    You get a bricklayer to do the back of the cupboard, lever and all, and pay him in cash. The house is listed Grade Two, for its banisters.

    On Sundays, at about the usual time, your right arm goes up by itself. You have taken to pretending you were about to scratch your head.
    *set: house_course = stopped
    *effects: WIL+2, HAP-1
    *remember Bricked up the cupboard at Plumb House
> Put down everything you know
    It runs to sixteen sheets. You do not spare yourself. Four months later two men in cagoules arrive, trembling, and are down there for a day and a night.

    It is now a Scheduled Monument, with a tea room. There is a display board about the human cost, and you are on it, in a photograph taken from below. Children are asked to discuss what they would have done.
    *effects: CHA-2, INT+2, HAP+1
    *remember Told the truth about Plumb House, and became a display board
> Use the form to stop a table wobbling
    Folded in eight, it is exactly right. It is the first thing the government has ever sent you that was.
    *effects: HAP+2, WIL-2
