---
id: odd_pink_wafer
title: Assorted
age: 30-44
requires: bargain = kept || bargain = broke
kind: milestone
requires: chance(15) || age = 44
---
*use
    bargain
    money
    partner
*enduse

The woman from the building society has your future in a folder, and before she opens it she wants you to have a biscuit. She has been out specially. She has put them on a doily, and they are all pink wafers.

*if bargain = kept
    You have not had one since you knelt behind the dustbins and traded them for a cat. Admiral has been dead for years. You have sometimes wondered whether that ends the contract, or whether he is being kept somewhere on the strength of it.
*else
    You swore off these once, behind the dustbins, in return for a cat, and were under a table eating them by Saturday. Nothing happened. Nothing has gone on happening ever since, and you have never been able to shake the feeling that it is accruing.
*endif

"Go on," she says. "I can't until you do."

*if partner = tadek
    Tadek has come to co-sign, and has the whole story. "I don't believe in Him," he says. "But I wouldn't put it past Him."
*elseif partner = bernie
    Bernie has come to co-sign, and has had four. "In your own time," she says, through pink dust.
*elseif partner = lal
    Lal, who was to have been here at ten to co-sign, arrives, sits down and says, "so it turned out it wasn't even his accordion. Are those the cat ones?"
*endif

> Explain that you have an arrangement with God
    You tell her the whole thing. She listens with her hand flat on the folder.

    "Mine's cracks in the pavement," she says. "For my dad's operation. He's eighty-four." She looks at the plate. "I go the long way, by the tarmac." Then she changes a figure in your favour, and says that in her experience people like you keep up the payments.
    *set: money += 1
    *effects: WIL+2, CHA-1
> Eat it
    {if bargain = kept}After all this time, it is like biting a stale ceiling tile. You gave up nothing. You have been giving up nothing, with great strength of character, since you were in ankle socks.{else}You have two. You might as well be hung for a sheep.{endif}

    When you get home there is a cat on your wall that you have never seen before. It looks at the crumbs on your front, and gets down, and walks away up the street without hurrying.
    *effects: HAP+1, WIL-2
