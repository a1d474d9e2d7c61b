---
id: odd_hair_washed
title: Warm Enough
age: 90+
weight: 15
group: hair_wash
---
*use
    widowed
*enduse

The new carer washes your hair with a jug. She keeps the edge of her hand along your forehead, so that none goes in your eyes.

{if widowed}Nobody has held your head since the funeral.{else}Mum did that. You had not thought of it for ninety years.{endif}

"Is that all the soap out?" she says.

> "Yes, thank you."
    She does behind your ears with a corner of the towel.
    *effects: WIL+1, HAP+1
> "Not quite."
    It is, and she can see it is. She fills the jug again.
    *effects: HAP+3, WIL-1
