---
id: funeral_messages
title: Mr Gosse Has Gone
age: 52-60
weight: 50
requires: job = undertaker && !retired
---
*use
    job, retired, funeral_firm, money
*enduse

"Hello, it's Mrs Gosse at Weaver View. It's Horace. He's gone. No rush."

"Mrs Gosse again. He hasn't. Sorry."

"It's Mrs Gosse. Now he has. I've held a spoon to him. Could you come round the back, because of the new carpet{if funeral_firm = sold}, and could it be you and not one of the fleeces{endif}."

"This is Horace Gosse. I don't know what she's told you. I was _thinking_."

"It's me. Horace. She's out. Listen, what would it come to, for the two of us, if we booked together? Only don't say I asked. I've been looking at her colour."

> Go round with the catalogue and a cake
    *set: money += 1
    Each takes you aside. You sell them a double, twice, and put the second deposit in an envelope towards the ham. They both live another fifteen years, watching each other like cats, and the doctor says it's what keeps them going.
    *effects: INT-1, WIL-1, VIT+1
> Leave it until there's a sixth message
    You have a whole night's sleep, for the first time since you were eighteen. The sixth is from the daughter, to ask if you know anyone who does carpets.
    *effects: VIT+3, CHA-1
