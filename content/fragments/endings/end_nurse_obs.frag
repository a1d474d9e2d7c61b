---
id: end_nurse_obs
title: Own Observations
kind: ending
age: 30+
weight: 30
requires: job = nurse
requires: played:nurse_floaters
---
*use
    job, retired, nurse_chart, nurse_square, nurse_letter, nurse_way, dead_man, married, children, child_gone
*enduse

They are being cheerful at you, so you have had a look at your own knees, and they're mottled. With that and the breathing you make it about ten past four. It generally is.

It's pneumonia{if !retired}, caught from a patient and worked through for a week, because of the rota{endif}. You send {if married}your other half{elseif children && !child_gone}Josie{else}the chaplain{endif} to the far machine for a tea, the one by X-ray, which is a quarter of an hour there and back. People can never get on with it while they're being watched. You have told hundreds of families so, in the corridor, holding the cup.

That leaves a student, on her first set of nights. She has been told to sit with you and is doing it as if it were an exam.

"Have you seen one before?" you ask. She shakes her head. "Right. Get a pen."

You take her through it. There'll be gaps, and each time she will think that's it, and it won't be; then one will be. She isn't to run for anybody. She is to open the window, whatever Estates have said. {if dead_man = looked}She's to put your glasses back on afterwards, and see that they're clean.{elseif dead_man = stayed_out}If there is anybody left out on the stairs, she's to go to them first. You'll keep.{else}She's to keep talking while she washes you, it doesn't matter what about.{endif}

"And put the time in words," you say. {if nurse_square}"Imelda Roach will be checking." You haven't seen her, but there was a proper hospital corner on your blanket when you woke, and nobody here can do those.{elseif nurse_letter = declined || nurse_chart = silent && nurse_letter != whole_truth}You would like to tell her why, and about a girl from Mayo, but it's a long story and you have left it until you've only short ones.{elseif nurse_chart = paying}Then you remember that it's the first of the month tomorrow, and there is an envelope in your bag, from habit, and you tell her where the stamps are.{else}"Ones look like sevens."{endif}

The bed has begun to feel warm and slightly buoyant. Something that was tied round your toe has come undone. {if nurse_way = blind_eye}You hope whoever's on will give you till twenty-five past.{else}Somebody ought to come and put you back.{endif}

_Eleven minutes past four_, she writes. She thinks about it, and, since you were so sure, makes it ten.
*die Pneumonia, at ten past four, while teaching
