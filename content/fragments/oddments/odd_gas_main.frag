---
id: odd_gas_main
title: Trench
age: 25-38
kind: milestone
requires: capsule = treasure || capsule = confession || capsule = insult
requires: chance(15) || age = 38
---
*use
    capsule
*enduse

The gas people have a trench across Pump Street playground, and in the side of it, like a tooth, is the shoulder of a pickle jar. It isn't due for decades. The men have gone for their dinner.

{if capsule = treasure}You can see your green marble. It's right against the glass.{elseif capsule = confession}You can see your own handwriting, and the words _stick insects_. You had been counting on being nearly dead.{else}You can see your message to the people of the future, and how you spelled _great_.{endif}

> Pack the earth back over it
    You do it with your hands, in your good trousers. A child at the railings asks if it was a pet.
    *effects: WIL+1, VIT-1
> Try the lid
    Miss Orrell put it on. It doesn't even creak.
    *effects: HAP+1, WIL-1
