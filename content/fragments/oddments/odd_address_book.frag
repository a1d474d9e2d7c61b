---
id: odd_address_book
title: Still in the Book
age: 91+
weight: 15
topics: bereavement
---
*use
    gails_blame
*enduse

Something funny happens at the chiropodist's, and you have dialled Gail's number before you remember that she is dead.

A man answers. He has had the number for years. He's eating.

> Apologise and ring off
    You sit in the hall until it's dark. {if gails_blame = let_her}You had been going to mention the barometer, too.{else}It wasn't even very funny.{endif}
    *effects: HAP-3, WIL+1
> Tell him instead
    He hears you out. He laughs in the wrong place, but he laughs.

    "Who was it you wanted?" he says.

    "My sister."

    "Sorry," he says. "Just me."
    *effects: HAP-1, CHA+1
