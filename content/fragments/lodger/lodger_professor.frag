---
id: lodger_professor
title: The Chair
age: 46-54
weight: 90
requires: lodger_came
---
*use
    job
    lodger_came
    character kwabena
*enduse

*declare
    enum lodger_chair { played_along, owned_up }
*enddeclare

{kwabena}, your old lodger, is back, for a fortnight, to be given his doctorate, and he has been washing the same plate for ten minutes.

"Prof," he says. "My mother is coming for the ceremony. She is looking forward very much to meeting you." He rinses it. "You know that I call you Prof."

You say that you have always liked it.

"I called you it in a letter. In the first week. And she was so pleased, that I was living in the house of a professor, she had it read out in church. And then she asked, of what." He holds the plate up to the light. "You have been very distinguished. You have had two medals. You were offered Cambridge, but you would not leave me."

You ask what you are a professor of.

"Moral philosophy," says Kwabena wretchedly.

Mrs Ampofo sells cloth in Kejetia market and has put five children through school on it. She comes up the path on Thursday like a ship being launched, followed by a trunk. She has brought you a stool, carved, of a kind given to chiefs. She sits down opposite, and spreads her hands on her knees, and says that she has waited years to ask you something. Her sister has borrowed a freezer and says it was a gift. What is the position?

> Put your fingertips together
    *if random(20) + INT >= 60
        You ask who has been paying for the electricity. You ask what is in the freezer, and whose it is, and whether a thing can be given by someone who still knows exactly where it is. You had no idea that you thought all this. It gets dark, and nobody puts the light on.

        "So it is her freezer," says Mrs Ampofo slowly, "and she is a thief." You say that is broadly the modern view.

        Cases come by airmail after that, two or three a year, from all over Ashanti.
        *effects: INT+2, WIL-2
    *else
        You say that it depends what one means by a freezer.

        She looks at you. She looks at your shelf, and reads the spines, moving her lips, as far as _The Bumper Book of Budgerigars_. Then she looks at her son's shirt, which somebody has turned the collar of, not very well.

        "I can see that you are a great scholar," she says, and at the ceremony she tells the Vice-Chancellor that he should be ashamed not to have heard of you.
        *effects: INT-2, HAP+2
    *endif
    *set: lodger_chair = played_along
    *remember Was Professor of Moral Philosophy, in Kumasi
> Tell her what you really do
    You say that you {if job = miner}work down the salt mine{elseif job = assessor}put prices on cracks{elseif job = nurse}are a nurse{elseif job = undertaker}bury people{elseif job = comic}tell jokes, when asked{elseif job = pickler}are in onions{else}do not, as such, do anything{endif}. Kwabena has shut his eyes.

    "And the college paid you to keep him?"

    You say that it did for the fortnight.

    She is silent. Then she says something to her son, at length, in Twi, that takes the curl out of the sandwiches. Then she pushes the stool towards you with her foot. "A professor I could understand," she says. "They have big houses." She will not be told that you can't accept it, and she gives you her own view of the freezer, which takes until Sunday.
    *set: lodger_chair = owned_up
    *effects: WIL+2, CHA+1, HAP-2
    *remember Resigned a professorship without ever having held it
