---
id: odd_two_thirty
title: The Two-Thirty
age: 90+
repeat: 2
weight: 8
---
*declare
    local count winners_backed
    local count days_at_the_races
    local flag horse_obliged
*enddeclare
*set: days_at_the_races += 1

{cycle You have taken up the horses. It was that or jigsaws, and a race is over in four minutes, which you can commit to.|The bookmaker has put in a chair for you, and a younger man, of eighty, has been told whose it is.|The bookmaker now sends a lad round. The lad has been told to make sure that you're breathing before he takes the stake.} {cycle You like the look of Probate, at nine to one.|There is a grey running called Mustn't Grumble.|You have dreamed about a horse, and there's one in the paper with the same number of legs.}

> Back it, with the gas money
    *if chance(40)
        *set: winners_backed += 1, horse_obliged
        {cycle It comes through on the rails like something late for a train, and you are on your feet, without the frame, calling it a beautiful bastard.|It wins by a nostril. You tip everybody, including a man who has come in out of the rain.|It wins. You have to be given a tablet, and ask for another to put on the three o'clock.} That makes {winners_backed.words} in {days_at_the_races.words} {days_at_the_races.visit|visits}.
        *effects: HAP+3, VIT-1
    *else
        {if horse_obliged}You have known what it is to win, which makes it worse.{endif} It runs like a wardrobe. You call it things that you last heard from your grandmother, and feel the good of it for days.
        *effects: HAP-1, VIT+1
    *endif
> Ask what odds they'll give on you seeing Christmas
    {cycle The manager looks you up and down and asks to see you walk. You put on a limp, and get sixes.|He has been stung before. Evens.|He says that head office has asked him not to take any more on you.}
    *effects: WIL+2, CHA-1
