---
id: odd_shop_window
title: Somebody's Coat
age: 55-59
weight: 4
group: shop_window
---
*use
    birth_temper
*enduse

Some poor old soul is keeping pace with you along the High Street, inside the shop windows, in a coat like yours. You have already thought _that one's had a hard winter_ when you both stop.

It has Dad's neck. It has {if birth_temper = roarer}the look they say you were born with, of being about to send something back{elseif birth_temper = watcher}the look they say you were born with, of taking it all down{else}the hand they say you were born with, half out for whatever is going{endif}.

> Stand up straight
    It does too, and you both keep it up as far as the bank.
    *effects: WIL+1, VIT+1, HAP-1
> Nod
    It nods. It seems a decent sort. You take it for a bun.
    *effects: HAP+2, VIT-1
