---
id: idle_thursday
title: Alternate Thursdays
age: 21-57
weight: 20
repeat: 7
requires: job = none && !retired && !oyelaran_gone && !idle_truce
---
*use
    character oyelaran
    job, retired, oyelaran_gone, idle_truce
*enduse

{cycle "Have you done any work, paid or unpaid, in the last fourteen days?" says Mrs Oyelaran. "Think carefully. You were seen holding a ladder."|"I had a dream that you were a bus conductor," says Mrs Oyelaran. "You had a little machine. I woke up and my pillow was wet."|There is a trainee sitting in today. "This is the one I told you about," says Mrs Oyelaran. "Do not make any sudden offers."|The Exchange has been done out with sofas, and you are now a customer. Mrs Oyelaran has had her old counter put back, at her own expense, across the front of one of them.}

A card comes across, face down, with {oyelaran}'s finger on it. {cycle It is for a scarecrow's assistant; she has been going through the farming papers.|It's for a night watchman at a factory that makes alarms.|It is for someone to stand in an identity parade, Tuesdays, no conviction necessary.|It's blank. "Write anything," she says. "I will have it created."}

> Find something wrong with it
    {cycle You have a thing about straw.|You would only worry.|You've one of those faces; you would be picked.|You say you haven't a pen, and when she offers hers, that you wouldn't like to.} She has already written it down. "Ten o'clock," she says. "Fourteen days."
    *effects: WIL-1, VIT+2
> Ask how she is, for once
    {cycle Nobody has asked since she got off the train. She says that she is cold, on the whole, and that the yams here are a disgrace.|Her son has given up a good position to play the saxophone. She wonders if you would have a word with him, as a warning.|She sends the trainee for a file that doesn't exist, and shows you her ankles.|She says that she has placed six thousand people and can't remember one of their faces, and that she could draw yours.} You go four minutes over, and she puts it down as Guidance.
    *effects: CHA+1, INT-1
