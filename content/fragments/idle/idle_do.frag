---
id: idle_do
title: A Few Words
age: 59-65
weight: 120
requires: job = none && !retired && !oyelaran_gone
---
*use
    character oyelaran
    job, retired, oyelaran_gone, idle_truce, idle_terms, idle_ruling, money
*enduse

You have been told there's a parcel at the Co-operative Hall too big to bring round. It is dark in there, and smells of sausage rolls, and then the lights go on and it's everybody. There is a banner. It says HAPPY RETIREMENT, and somebody has had to be stopped from putting it in inverted commas.
*set: retired

{oyelaran} is wheeled to the microphone. The Labour Exchange retired her years ago, but she went on coming in until her legs gave out, and then took your card home with her.

"I have here," she says, "a record kept by the neighbours at my request. Hours of attendance, seven until seven. Days absent, {if idle_ruling = let_it_come}Tuesdays, latterly{else}hardly worth the ink{endif}. Items handled, three hundred and six thousand. Items lost, one, and that was a tortoise and left of its own accord.{if idle_terms = biscuit_tin} I say nothing of a certain tin.{endif}" She turns over. "Who do you suppose told your next-door neighbour, all those years ago, that you would be in?"

The room has gone quiet.

"I could not get you to go to a job. So I had one delivered.{if idle_truce} That certificate was to stop you from being poached.{endif}" She holds up the pink card she wrote when you were eighteen. There is one box empty. "You have worked harder than anyone I ever placed. I should like to close the file. But it requires the client to agree that it was employment."

> Sign, and shake her hand
    *set: money += 2
    She has kept up your stamps, it turns out, the whole time, under Communications. There is a full pension and a clock.

    She stamps the card PLACED, with both hands, and sits looking at it. "Well," she says. "That is everybody." She asks to be taken home before the trifle.
    *effects: HAP+2, WIL-3
    *remember Admitted, at the very end, to having had a job
> Say that you were only ever at home
    There is a gasp. Mrs Oyelaran shuts her eyes, and a look of deep contentment goes over her.

    "Then I shall have to keep looking," she says. "Thursday. You will have to come to the nursing home; ask for the day room. I hear that they want someone at the garden centre."

    You keep the clock, but only until somebody calls for it.
    *effects: WIL+3, HAP+1, INT-1
    *remember Never did a day's work, and had it in writing
