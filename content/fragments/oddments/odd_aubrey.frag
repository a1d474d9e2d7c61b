---
id: odd_aubrey
title: Your Own Aubrey
age: 28-44
kind: milestone
requires: nans_tin = kept_quiet || nans_tin = told
requires: chance(15) || age = 44
---
*use
    nans_tin
*enduse

The advertisement is in the local paper, between a cot and some ferrets. _TIBBY, late of Pan Yard. Would anyone who knew her kindly call on A. Fothergill, Room 9, Sunnyside. Not mornings._

{if nans_tin = told}You were the one who said his name out loud, over tinned salmon, and so when Nan died the toffee tin was handed to you, like a bill.{else}You never told a soul. You go round by what used to be Nan's wash-house, ask the new people if you can look for a ball, and count four bricks along. The Scottie dog has hardly rusted.{endif}

He is ninety-six, and sits in a rug like something delivered. There is a bottle of violet ink on the sill. He looks at your arms before he looks at your face.

"No," he says. "Well, it often skips."

He travelled in blue bags and starch. He came through on the first Monday of the month, for nineteen years, and they had an hour and ten minutes between his trains, in the refreshment room. She took her coat off once, in a heatwave. In the end he bought two tickets for Canada and sent her one, and stood on the platform at Liverpool, and has wondered since whether it went astray.

"It's only that I should like to know," he says. "The posts were very bad that year."

The ticket is in the tin, at the bottom. Across it, in packer's crayon, she has written _Stan's chest_.

> Show him
    *effects: WIL+2, HAP-1
    He holds it a long way off, and then close.

    "He did have a chest," he says. "It was a very real chest." He turns it over. It has been folded and unfolded until the Atlantic has worn through. "She's had this out a good deal, hasn't she? You wouldn't get that from just the once."

    He asks if he might keep it until Thursday. The matron posts it back.
    *remember Took Nan's answer to Aubrey
> Tell him it never came
    *effects: CHA+2, WIL-2
    "Ah," he says. "I thought so. I thought that must be it." He lies back with his eyes shining. "She'd have hated Canada. She'd have had something to say about every mile."

    He spends the rest of the afternoon telling you what. He has the voice exactly. Before you leave he dictates a stiff letter to the Postmaster General.
    *remember Told Aubrey that the ticket went astray
