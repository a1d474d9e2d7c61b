---
id: parveen_canvass
title: Can We Count on You
age: 29-40
requires: friend_lot = 2 && !parveen_gone
weight: 60
---
*use
    friend_lot, parveen_gone, parveen_role, spare_coat, capsule, money
    character parveen
*enduse

Canvass returns, Bittern Street, odd numbers. Candidate: {parveen}. Accompanied by: you.

No. 1. Supporter. Candidate corrected his reasons. Now doubtful.\
No. 3. Out.\
No. 5. Baby offered. Candidate asked what she was supposed to do with it.\
No. 7. Undecided. Candidate stayed fifty minutes and ate their tea, standing up.\
No. 9. Out, but we could see them.

"It's going well," she says. There are six days left, and the sitting member, who is believed to live on Jersey, has a majority of nine thousand. She has read every report ever written on the brine. She is the only person who has ever stood for Ollerwich who knows what is underneath it, and she cannot get through a doorstep without saying "No, listen."

"Go on," she says. "{if parveen_role = opposition}You've disagreed with me since the school milk.{else}You're my deputy.{endif} What am I doing wrong?"

> Do the talking, and have her stand behind you and go "Yeah"
    *if random(20) + CHA >= 58
        It nearly kills her. You ask after people's legs and admire their gnomes, and at intervals there comes from over your shoulder a noise like a nail being drawn from a plank.

        She gets in by two hundred and twelve. A good many voters are under the impression that they have elected you, and will be bringing you their drains for years.
        *effects: CHA+2, VIT-2
    *else
        You promise No. 11 a zebra crossing and No. 13 that there will never be one. They are sisters. Parveen has to go back and be so rude to both that they unite in admiration, and it is that story, going round, which gets her in by sixteen.
        *effects: CHA-2, HAP+1
    *endif
> Tell her to promise that the town will be saved
    "I can't know that. The figures are very mixed."

    You say that nobody ever put _The figures are very mixed_ in a window.

    She walks to the end of the street and back. On Saturday it is on every lamp post, over her face: NOT ONE BRICK. She gets in by three thousand, and at the count she looks like someone who has swallowed a stone to win a bet.
    *effects: HAP+2, WIL-2
    *remember Thought of the slogan NOT ONE BRICK
> Tell her to carry on exactly as she is
    So she tells twenty thousand people, one at a time, that they are wrong. By Wednesday it has become a sort of attraction. Men come home early so as not to miss their turn.

    "She called me an innumerate," says the man at No. 15, putting up her poster. "The other feller's never called me anything." She wins on the third recount.
    *effects: WIL+2, HAP-1, VIT-1
> Write to Ivor Bunce, who owes you a coat
    *requires: spare_coat = gave
    He is Bunce Thermal now, with four factories. You have not seen him since he went off through the snow in your duffel. You enclose a copy of the scrap of sugar bag.

    No letter comes back. But on polling day it sleets, and at seven in the morning a dozen heated coaches are standing in the market place with their doors open. Her voters are the only ones who go out. On your step there is a receipt, marked _Part payment_.
    *effects: HAP+3, WIL-1
    *remember Won an election with a duffel coat

*if capsule = insult
    She wants something about future generations for her maiden speech, and asks what you put in the pickle jar at school. You tell her. It is the first time that "You smell of onions" has appeared in the parliamentary record.
*elseif capsule = treasure
    In her maiden speech she mentions a child she knew who buried a best marble under the playground, for the future, while everybody else put in rubbish. You had not known that she looked behind the blackboard. She calls it an example of poor asset management, and has to stop and drink some water.
*elseif capsule = confession
    On the train to London she sends back a note. _I was stick insect monitor for a whole term. I read what you put in the pickle jar. I have never used it and I want that remembered._
*endif
*set: money -= 1

You never do get your expenses.
