---
id: odd_walnut
title: Allow Twelve Years
age: 91+
weight: 15
---
*use
    pip, grandchild, child_gone
*enduse

The man at the nursery says that a walnut won't crop for twelve years. He looks at you, and mentions that he has some nice lettuces.

> Buy the walnut
    {if grandchild && !child_gone}Wilf digs the hole{else}You get the postman to dig the hole{endif}, and you tell him that it's not deep enough. {if pip = planted}You firm it in with your heel, as you did Mr Lomas's twig.{endif} That evening you look out the nutcrackers.
    *effects: WIL+2, VIT-1
    *remember Planted a walnut, and looked out the nutcrackers
> Buy the lettuces
    You eat the first one standing in the rain, with salt. Then you go back for the walnut.
    *effects: HAP+2, VIT-1
