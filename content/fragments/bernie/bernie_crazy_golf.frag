---
id: bernie_crazy_golf
title: The Windmill
age: 24-33
weight: 100
requires: partner = bernie && !bernie_gone && !married
---
*use
    bernie_gone
    married
    partner
    character bernie
*enduse

You have never beaten {bernie} at anything, and had thought of this as a feature of the landscape. But it is the last day of a wet week at Prestatyn, and something has got into your putter, and you come to the eighteenth hole of the crazy golf two strokes ahead.

She has stopped talking. At the fourteenth she reported a child.

"Let's make it interesting," she says, through her teeth. "If I win, we get married."

You ask what happens if you win.

"Then you'll have _won_, won't you, and I hope it keeps you warm."

She goes through the windmill in one. You need only get down in two. The sails go round; the man in the hut has put down his paper.

> Miss, and make it look good
    *if random(20) + CHA >= 60
        You clip a sail, cry out, and take five. She does a lap of the course with her anorak over her head.

        The scorecard is framed, and stands by the cake. She refers to it in her speech. You will have to carry this to the grave, and on some evenings you very nearly get it out to show her.
        *effects: HAP+3, WIL-2
    *else
        "You _threw_ that," says Bernie.

        She makes you play the whole eighteen again, properly, in the dark, by the headlamps. She wins by nine. "Now," she says, and gets down on one knee on the wet felt. You are married in May, and the matter of the windmill is raised, on average, monthly.
        *effects: HAP+3, CHA-2
    *endif
    *set: married
    *remember Lost at crazy golf and had to marry Bernie
> Sink it, and then ask her yourself
    It drops with a small, plain, final noise. She throws her putter into the Irish Sea.

    You ask her on the promenade, and at the boarding house, and again at Queensferry. She drives. Somewhere near Chester she says, "Best of three," and you say no, and she goes twice round a roundabout and says, "Yes, then, you _swine_."

    She drives herself to the wedding, and gets there first.
    *set: married
    *effects: WIL+2, HAP+2
    *remember Beat Bernie once, and married her anyway
> Pick up your ball: you want her, but no wedding
    You explain it as well as you can. You would like to go on turning up because you want to, with nobody holding a clipboard.

    She thinks it over. "So it's abandoned," she says. "It's not a loss."

    You agree that it is not a loss. She keeps the card in the glovebox with the eighteenth left blank, and for the rest of her life describes you to officials as her opponent.
    *effects: WIL+1, HAP-2
