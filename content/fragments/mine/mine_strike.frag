---
id: mine_strike
title: The Stay-Down
age: 36-46
weight: 100
requires: job = miner && !clive_gone
---
*use
    character clive
    job, clive_gone, mine_prop, lookout, money, children
*enduse
*declare
    enum mine_stood { stayed_down, went_up, settled }
*enddeclare

The company wants to reclassify you all as librarians, who get less. So the day shift has gone down and not come up, and for twenty-three days no government department has been able to look anything up.

It was expected to bring the country to its knees. The country seems, if anything, brighter.

You sleep in Pensions. Food comes down the shaft on a rope{if children}, once with a drawing from Josie of you as a worm{endif}. Men who have never finished a book are deep in the divorce papers of the aristocracy, and there is bad feeling when somebody gives away an ending. But nobody has been paid since Easter, and tonight the pit telephone rings and it is {clive}, Director of People, asking for you by name.

"They're sending bailiffs down the air shaft on Thursday," he says. "I'm not to tell you. Anyone who's up by Wednesday gets their back pay. That's the bit I'm to tell you."

> Stay down, and watch the air shaft
    *if lookout = took
        You kept watch for Vic Sunday once, for a coin, and you still have the whistle: two fingers, rising. It carries a mile. The bailiffs step off the ladder into total darkness and the sound of ninety people putting the signposts back wrong. They are found on Saturday, in Colonial Railways, and join the union.

        The company gives in at Whitsun.
        *effects: HAP+2, WIL+1, INT-1
    *elseif random(20) + WIL >= 61
        You sit under it for three nights, and when the first boot appears you take away the bottom length of ladder. They hang there discussing it and go home. At Whitsun the company gives in. You come up grey as a mushroom, behind a band, and are sick at the sight of a tree.
        *effects: WIL+3, VIT-2
    *else
        You nod off at ten to five. You are carried out on a shelf, by four men, past the cameras. The strike is lost by dinner time and you are a librarian, Grade Two, though nobody at the club will ever let you buy a drink again.
        *effects: HAP-3, CHA+2, VIT-2
    *endif
    *set: mine_stood = stayed_down, money -= 2
    *remember Stayed down in the great strike
> Go up on Wednesday; there are bills to pay
    Seven of you ride the cage. You pass on the word about the bailiffs first, and it is taken without thanks.

    Nobody calls you anything. But there is a long bench in the canteen, and from now on, wherever you sit on it, that turns out to be the end.
    *set: mine_stood = went_up, money += 1
    *effects: CHA-4, VIT+3
    *remember Came up early from the great strike
> Remind Clive about a certain steel post
    *requires: mine_prop = covered
    There is a long hum on the line.

    "I thought the hams were covering that," he says.

    Next morning he signs, apparently by mistake, a paper that gives you everything you asked for and a dartboard. He is promoted for ending the dispute. You can never tell anyone how it was done, and the hams stop.
    *set: mine_stood = settled, money += 1
    *effects: INT+2, HAP-1
    *remember Settled the great strike with one telephone call
> Go and see what the files have on the chairman
    *requires: mine_prop != covered
    *if random(20) + INT >= 60
        It takes all night, and it is under Livestock. You read Clive just the reference number, and ask him to pass it on. The chairman settles within the hour, and asks whether he might have the photograph.
        *set: mine_stood = settled, money += 1
        *effects: INT+2, WIL-1
        *remember Settled the great strike with a reference number
    *else
        He has led a blameless life. You are so long making sure of it that you miss the bailiffs, the surrender and the march back, and come up alone on the Sunday, the last striker in the county.
        *set: mine_stood = stayed_down, money -= 2
        *effects: HAP-2, CHA+1, INT-1
        *remember Stayed on strike three days longer than anyone, by accident
    *endif
