---
id: odd_childrens_entertainer
title: Forty Minutes
age: 38-54
requires: coin_trick = learned || coin_trick = exposed || odd_lot = 1
---
*use
    coin_trick
    odd_lot
*enduse

You are at the church hall, getting your stepladder back. The entertainer has rung from a lay-by, and a woman with icing in her hair has got between you and the door, and behind her two dozen six-year-olds have finished the sausages and are beginning to look at the curtains.

"Forty minutes," she says. "Anything. Have you got anything you can _do_?"

It is a question you have been managing to avoid for some years.

> Borrow a coin
    *requires: coin_trick = learned
    It is all still in the hand, just as Uncle Marvo folded it. You take it out of an ear, a sandwich and the vicar. And then you see, on the floor at the side, a boy who has been put there for something, and he is not looking where you are sorry. He breathes in.

    You bend down as if to search his collar. Your back, you notice, is killing you.

    "Keep it shut," you say, through your smile, "and I'll show you how, after."
    *effects: HAP+2, CHA+1
    *remember Passed on Uncle Marvo's coin trick, on the same terms
> Tell them how all the tricks are done
    *requires: coin_trick = exposed
    You ruined one party this way, when you were their size, and got a balloon worm for it. But it turns out that you were just ahead of your audience. You do the coin, the hat and the lady in the box, with diagrams, and go on to adverts and what is really in the sausages.

    The entertainer arrives with ten minutes left. They watch him in silence, with their arms folded, looking at his other hand. You slip out while he is still trying.
    *effects: INT+2, CHA-2, HAP+1
> Demonstrate the stepladder
    *if random(20) + CHA >= 61
        You open it. You go up it. You report what you can see from there. You come down, and ask if anybody thinks you would dare do it again, and they scream at you not to.

        Three mothers ask for your card.
        *effects: CHA+2, HAP+1
    *else
        It takes ninety seconds, including the safety catch. In the silence a girl in a tiara asks if you are somebody's {you.dad|mum|parent} or just a person.

        You fill the rest of the time by falling off it, which you had not planned, and for which they demand an encore.
        *effects: VIT-2, CHA-1, HAP-1
    *endif
> Announce a competition for who can be dead the longest
    You walk among the bodies with your hands behind your back, disqualifying breathers. It is the most peaceful half-hour you have had all year. The winner has to be carried to the car, and is still competing at bedtime, when his father rings you up.
    *effects: HAP-1, WIL-1
