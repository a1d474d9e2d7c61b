---
id: odd_folk_wisdom
title: Oral Tradition
age: 62-78
weight: 25
requires: odd_lot = 1 || nans_tin = told
---
*use
    odd_lot, nans_tin, mum_nans_cards
*enduse

A young man from a university is collecting the ancient sayings of the salt district, and has been told that you have some. He puts a recorder on the tablecloth.

You give him _Whistle on the stair, lose your hair_. You give him _Eat the last, breathe your last_, and _Them that sulks gets barnacles_. He has gone pale with joy. He has found these nowhere else in England, he says, and he has a theory that they are Norse.

Nan made them up as she went along. You have seen her do it, with her eye going round the room for a rhyme. {if nans_tin = told}One of them, about people who look in walls, was composed for you personally, on the day you asked who Aubrey was.{elseif mum_nans_cards = buried || mum_nans_cards = kept || mum_nans_cards = confessed}She was still at it on her deathbed, with a pack of marked cards in her hand.{endif}

"What strikes me," he says, "is that they're all _threats_. It suggests a people under constant attack from the sea."

His funding runs out in June. He has a hole in his jumper, and has eaten five of your biscuits.

> Tell him about Nan
    *effects: WIL+1, HAP-1, INT-1
    He switches off the recorder and sits with his hands between his knees.

    "One woman," he says.

    About five foot, you say.

    After a time he asks what she was like, and you notice that he has switched it on again. The book is called _A Tradition of One_. It sells a hundred and forty copies, and she is on the front, in her curlers, looking at the reader as if she knows where he lives.
    *remember Got Nan into print
> Remember a few more
    *effects: HAP+2, WIL-2, INT-1
    You open your mouth with nothing in it, and your eye goes round the room.

    "Crumbs on the cloth," you hear yourself say, "death by moth."

    It is like finding that you can still ride a bicycle, and that it is somebody else's. You do him thirty before it gets dark. They are now on a wall at the museum, as _traditional_, and a professor in Bergen has identified the moth.
    *remember Added thirty ancient sayings to the language
