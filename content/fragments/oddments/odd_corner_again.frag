---
id: odd_corner_again
title: Using This Corner
age: 30-48
requires: lookout = took || lookout = refused
kind: milestone
requires: chance(15) || age = 48
---
*use
    lookout
*enduse

A girl of about nine is standing on the corner of Pan Lane, doing nothing, with her lips ready. You know that stance. {if lookout = took}You stood like that yourself for Vic Sunday, and can still feel the milled edge of the coin.{else}Vic Sunday once offered you two coins to stand like that, and you have sometimes wondered who you'd have been.{endif}

Up the alley, two bigger ones are easing a vending machine on to a skateboard.

She looks you over, and you see her decide. She puts two fingers in her mouth.

For _you_. You are what comes round the corner now.

> Tell her she's standing too still
    "You want to be doing something," you say. "Have a stone in your shoe. And watch the shop window, you get both streets in it."

    She takes her fingers out. "Who are you with?"

    You say you're retired. As you go on your way, a chocolate bar skids along the pavement and stops against your foot.
    *effects: HAP+2, WIL-1
> Put your hands behind your back and proceed up the alley
    You have never tried the walk before and it comes at once. "Now then," you say. They go over the wall like cats, and you are left holding up a vending machine, and are still holding it when a real one arrives.
    *effects: WIL+2, VIT-1, CHA-1
