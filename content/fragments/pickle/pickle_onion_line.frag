---
id: pickle_onion_line
title: The Crying End
age: 19-25
weight: 100
requires: job = pickler
---
*use
    job, money
*enduse
*declare
    enum pickle_learned { people, vinegar }
*enddeclare

Eighteen people peel onions at Gaskin's, and all of them are in floods from eight until five. You were told you'd get used to it. Nobody ever has.

It took you some months to notice that it is being put to use. Since they are crying anyway, the line saves things up. Bad news is brought in from all over town and got through in the firm's time. Women come across from Labels, by arrangement, to do half an hour on a husband. There is a bank manager who slips in on Fridays in a borrowed overall, and is really quite quick.

Big Ada, the chargehand, runs the rota. "You've not had a turn," she says, streaming. "You must have something."

Behind her, a door has been left ajar. It's the spice room, where old Mr Gaskin goes alone once a week to mix the vinegar, and he is in there now with the scales, and his back to you.

> Take your turn
    You say you can't think of anything, and then mention, just as an example, a thing somebody said to you when you were nine. It takes until the tea break. Nobody looks up or says anything wise. Ada slides you the small ones, which are fiercer.

    After that you hear everyone else's, and within the year there isn't a person on the floor you couldn't ruin, or wouldn't lend a fiver.
    *set: pickle_learned = people
    *effects: VIT+2, CHA+2, WIL-2
    *remember Had a good cry on the onion line
> Say you're fine, and take the stool with a view of the door
    It takes fourteen Wednesdays, through tears. Mace, clove, bird chillies, something from a blue tin. Then he looks over both shoulders, goes to the window, and takes a cupful from the water butt.

    You go out in the dinner hour and look in the butt. It has a bicycle in it.

    You write it all on your arm. You are thought stand-offish, and put on piece rates.
    *set: pickle_learned = vinegar, money += 1
    *effects: INT+3, CHA-2
    *remember Found out what was in Gaskin's vinegar
