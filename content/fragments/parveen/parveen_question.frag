---
id: parveen_question
title: Question Thirty-One
age: 12
kind: milestone
requires: friend_lot = 2 && !parveen_gone
---
*use
    friend_lot, parveen_gone, parveen_cheat, schooling
    character parveen
*enduse

{parveen} came first in the county in the Scholarship, by one mark. Her father has had the letter framed and hung in the shop, over the paraffin. It is a year ago now, and she has got thinner and thinner, and today she has asked you to meet her behind the gasworks and is not eating anything.

"One," she says, and stops.

It was question thirty-one. _Glove is to hand as kettle is to what?_ She had been doing the paper back to front, to make it interesting, and she just could not see it. Then the floor cracked, and everything got moved about, and there was your paper, with some jottings on it. She did not mean to look. Then she looked again, to check the spelling.

"You'd put _water_. It's not even a good question. I'd have got it. I would have got it." She is gripping the railings. "{if schooling = grammar}You sit behind me every day in that blazer and I can feel you not knowing.{elseif schooling = seniors}And I'm at the Grammar, and you're making a pipe rack.{else}And I'm doing Latin, and you don't even go anywhere.{endif} So you'd better say what you want done."

> Tell her that she can have it
    You say that you weren't using it.

    "You can't just _give_ it me. That's not a system."

    You say it again. She calls you spineless, and a bad citizen, and says that it is people like you who let people like her get away with things. Then she takes a cold samosa out of her blazer and eats it in two bites, crying, with her eyes wide open.

    "I'll pay it back," she says. "You won't know when."
    *set: parveen_cheat = forgiven
    *effects: HAP+2, WIL-2
    *remember Made Parveen Akhtar a present of question thirty-one
> Ask for it in writing
    She brightens at once. This is more like it.

    It runs to both sides of a page of her rough book, with a diagram of the desks. She signs it, dates it, and makes you fetch a man from the gasworks to witness it with his hand over the text.

    "Keep it somewhere dry," she says. "If I ever get above myself, you're to use it."

    You put it in the lid of a jigsaw.
    *set: parveen_cheat = signed
    *effects: INT+1, WIL+1, CHA-1
    *remember Held Parveen Akhtar's signed confession
> Say that she should tell the school
    "Yes," she says. "Thank you."

    You wait outside. The headmistress hears her out, says that it does her credit, and that the matter need go no further; and Parveen says that it certainly must. She has to write to County three times. In the end they take off the mark to get rid of her, which makes her joint first with a boy from Sandbach.

    Her father takes down the letter. He goes on serving you, whenever you come in, with perfect politeness, last.
    *set: parveen_cheat = reported
    *effects: WIL+2, HAP-3
