---
id: odd_label_in_the_garden
title: Heritage Variety
age: 64-80
requires: pip = planted || pip = swapped
weight: 25
requires: obsession != gooseberry
---
*use
    obsession
    pip
*enduse

The coach trip includes a stately home, and the stately home includes a walled garden, where you have gone to get away from a woman who wants to tell you about her stairlift. Something takes hold of your sleeve and draws blood.

You know it before you read the label. _Gooseberry, 'Lomas's Reluctant'._ There is a paragraph. It says that the variety was saved from extinction by {if pip = planted}an unknown hand, a single bush having been found behind a chapel in a northern town{else}Mr H. Crimp, to whom the dying raiser entrusted it, "seeing something in the boy"{endif}.

{if pip = planted}It was a dessert spoon.{else}It was a torch. It did red and green.{endif}

A volunteer in a fleece is telling the bush that it's doing ever so well.

> Tell her she mustn't praise it
    You give her the rest too: north wall, no lime. She asks, kindly, where you read that. You say you had it from Mr Lomas, in bed, and that he has still got your ball.

    She goes to find somebody. While she is away you lean in and tell it that you have seen better on a railway embankment, and could swear that it perks up.
    *effects: HAP+2, CHA-1
> Get out your nail scissors
    Nine inches, up the sleeve. There's nothing to keep it damp in but what you are wearing, so you go round the gift shop and eighty miles home in one sock.
    *effects: HAP+2, VIT-1, WIL-1
    *remember Stole a twig from a stately home
