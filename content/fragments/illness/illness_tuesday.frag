---
id: illness_tuesday
title: The Tuesday School
age: 45-51
requires: ill
weight: 100
topics: illness
---
*use
    coin_trick
    ill
    illness_told
*enduse

*declare
    enum illness_matches { collected, lost, kept_score }
*enddeclare

Dialysis is three times a week, but only Tuesday has cards. Four chairs have been dragged as close as the tubes allow. Everybody has one arm they mustn't move, so hands are held in upturned scrubbing brushes, and the game is solo whist for matches.

"No symptoms at the table," says Mr Abara, who has been coming for fourteen years and is the colour of a filing cabinet. "No God, no grandchildren. If your alarm goes, you've passed."

{if illness_told = nobody}The rest of the town believes you are learning Spanish. {elseif illness_told = everyone}It is the only place in town where nobody asks how you are. {endif}You are allowed a pint of fluid a day, counting gravy, so the real currency is ice cubes; but the matches are written down, in a book that goes back to before any of the present players. Debts are inherited with the chair. You started four thousand down, on account of a Mrs Tilley.

In two years you get good. Your blood goes out and round and comes back slightly cold, and you count trumps. Then comes a Tuesday when Mr Abara mentions, dealing, that he has decided not to come on Thursday, or after that. He has discussed it. He is going to have a whole pot of tea.

That is a symptom, and he fines himself a match.

On the last hand he calls _abundance_, nine tricks, and stakes everything he has: sixty-one thousand. He has never made an abundance. He gets to eight. He leads the jack of hearts, and you are sitting there with the queen and the four.

> Play the queen
    "Oh, you _swine_," says Mr Abara, and his alarm goes off. He is still going over it when the porter comes. He rings you twice that week, from his bed, to say that he should have led the club.

    His daughter brings them round after the funeral. He had actually bought them. It takes her three trips from the car.
    *set: illness_matches = collected
    *effects: WIL+2, HAP-2
    *remember Won sixty-one thousand matches from a dying man
> Play the four
    *if random(20) + CHA >= 61 || coin_trick = learned
        {if coin_trick = learned}A conjuror once showed you how to look at the wrong hand, and the queen goes up your bandage like a lamb.{else}You swear, and shuffle the queen into the pack before anyone can ask.{endif} He makes his nine. He has the nurse come and look. He is wheeled out down the corridor telling a man with a mop.
        *effects: HAP+2, WIL-2
    *else
        He gathers the trick, squares it, and turns over your last card with one finger.

        "Fourteen years," he says, "and this is the first time anybody's made me feel ill."
        *effects: HAP-3, CHA-2
    *endif
    *set: illness_matches = lost
> Lean on your tube until the alarm goes
    Two nurses come. By the time you have been sorted out the session is over, and under the rules an unfinished hand stands until the same four next sit down.

    He has you write it in the book: _Abara, to make one._ "I shall hold you to that," he says. "No hurry."
    *set: illness_matches = kept_score
    *effects: VIT-2, INT+1
