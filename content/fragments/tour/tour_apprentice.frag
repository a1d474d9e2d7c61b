---
id: tour_apprentice
title: How It's Done
age: 84-93
requires: tour_joined && queenie_gone
weight: 60
---
*use
    tour_joined
    queenie_gone
    money
    tour_famous
*enduse

The girl who comes to do your feet has found Queenie's false ones, in the wardrobe, and wants an explanation.

Her name is Precious. She has fifteen other people to see before two and is allowed fourteen minutes for each. She is, you can't help noticing, about five feet tall, and when she dropped the clippers just now she picked them up from behind her own heel without bending her knees.

{if tour_famous}"You're never them off the telly," she says. "My nan had you on her phone."{else}She has never seen anyone sawn in half. She has never seen anyone do anything, she says, not in the same room.{endif} She has pulled the box out from under the spare blankets and is walking round it. "So where does she go?"

You are the only person living who knows.

> Tell her to get in and find out
    It takes her four seconds. "Oh," says the box. "Oh, that's _horrible_. That's just _effort_."

    She comes back on her day off, with a boyfriend who can stand up. You direct from the commode. You hear yourself tell him that he is a hatstand, and that if he feels it drag, that's cardigan; and in June you are driven to a school fête and put in the worst seat, from which you cannot see the string.
    *effects: HAP+3, VIT-2
    *remember Taught a chiropodist to be sawn in half
> Say that she didn't go anywhere; you really did cut her in half
    "No, but really."

    Every night, you say. She was very good about it.

    Precious looks at you, and at the saw. She does your other foot in silence. At the door she says, "No, but _really_," and she says it every Thursday from then on, and has started staying sixteen minutes.
    *effects: HAP+1, WIL+1, CHA-1
> Ask her to find out what it would fetch
    *set: money += 1
    A collector comes from Surrey, in cotton gloves. He is going to keep it at a constant temperature. He shows you something you never knew was there, inside the head end, where her face would have been while you were taking your bow: a shopping list, a great many years of it, in eyebrow pencil. Near the bottom it says _customer's birthday_, and the date, and _socks?_
    *effects: HAP-2
