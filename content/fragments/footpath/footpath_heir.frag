---
id: footpath_heir
title: With the Legs
age: 78-88
requires: obsession = footpath
weight: 70
---
*use
    child_gone
    children
    footpath_since
    obsession
    character child
*enduse

*declare
    enum footpath_after { family, stranger, lapsed }
*enddeclare

*tmp count years = age - footpath_since
You have got one leg over the first stile, and that appears to be that. The other one has received the instruction and is thinking it over. You can't go back, either.

It is the last day of the year, about twenty past three. You have walked Footpath 19 for {years.words} years, through a lake, a bedroom and a supermarket, and you have always left it until the last day, to give somebody else a chance.

It is quite comfortable, on top of a stile. {if played:footpath_nineteen}You can see why Miss Crake stayed. {endif}The council's Rights of Way Officer, Ms Speed, is parked across the road with the engine running. On the passenger seat is the closure order that her grandfather typed.

Along the back of the old gasworks comes somebody of about fifteen, hood up, kicking a can.

> "You. With the legs."
    *if random(20) + CHA >= 55
        *set: footpath_after = stranger
        She takes out one earphone. You tell her about the Act{if played:footpath_nineteen}, and the King of Spain{endif}. She says that's so stupid. She says, what, through their actual _bedroom_? She says, and they can't stop you?

        She is gone an hour and ten minutes, and comes back wet to the eyebrows with a pea in her hair.

        "It's rubbish," she says. "It doesn't even go anywhere." She has not given you back the map.
        *effects: HAP+3, VIT-2
        *remember Found somebody to walk Footpath 19
    *else
        *set: footpath_after = stranger
        He is a nice boy. He rings for an ambulance, and goes to the corner to wave it in.

        It gets dark. A car door shuts. Ms Speed comes over, and stands looking at the sponge bag with the map in it. "Three generations," she says. "It's all we talk about at Christmas. I don't know what we'd do." She hands you her jacket and her telephone, and asks how deep the lake is, roughly.
        *effects: HAP+2, VIT-3
        *remember Saw Footpath 19 saved by the enemy
    *endif
> Ring Josie
    *requires: children && !child_gone
    *set: footpath_after = family
    {child} says that she has people coming, that she has been telling you for years this would happen, and that she spent every New Year's Eve of her childhood holding a towel. She is there in a quarter of an hour. She has a wetsuit on under her party dress, and it is not new.

    "I've been doing it every June," she says. "In case. Since you had your fall." She puts a rug round you. "Technically you haven't been necessary for six years."
    *effects: HAP+3, WIL-2
    *remember Handed Footpath 19 on to Josie
> Let the child go by
    *set: footpath_after = lapsed
    The can rattles off round the corner. You have a mint. You go along it in your head instead, nettles, lake, carpet, peas, and it takes about as long as it ever did.

    At midnight, from your own bed, with a hot-water bottle on the hip, you hear the fireworks and feel it go: a mile and a quarter, four feet wide, closing up like a parting in hair. You had expected to mind more. You wonder what people do on New Year's Eve.
    *effects: HAP-2, VIT+1, WIL-2
    *remember Was the last to walk Footpath 19
