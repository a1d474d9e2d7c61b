---
id: odd_reply_by_sea
title: In Reply to Yours
age: 38-58
kind: milestone
requires: bottle_note = address || bottle_note = lie
requires: chance(15) || age = 58
---
*use
    bottle_note
    partner
    child_born_at, child_gone, children
*enduse

*if bottle_note = lie
    *goto horse
*endif
It has been to your old address and three others, and is mostly crossings-out.

_Dear {you},_

_Thank you for your sauce bottle. I am sorry for the delay, it was under a shed._

_You ask what it is like here. It is flat with a lot of sky. There is a shop. In the mornings I take the dog along the top of the sea wall and in the afternoons along the bottom. My husband is dead but was very nice. There is a smell of cabbage from September. I had never thought about what it is like until you asked and have been looking at it all week, and I must say that on the whole I don't care for it, and have put the house on the market._

_Yours sincerely,_\
_(Mrs) P. Garside_

_PS. What is it like there?_

The postmark is Ellesmere Port. It is sixteen miles.

*if partner = tadek
    Tadek reads it over your shoulder. "You asked a happy woman a question," he says. "I have warned you about this."
*elseif partner = bernie
    "Sixteen miles in thirty years," says Bernie. "I've failed people for less."
*elseif partner = lal
    Lal says that it is very good going for a bottle, with the locks, and that they have done it slower themself.
*endif

> Tell her
    It takes nine sides. You have to keep going out to check things. There is more of it than you had realised, and some of it you have been walking past since the day you dropped the bottle.

    The answer is a postcard of Lima. _Thank you,_ it says. _It sounds much the same._
    *effects: INT+1
    *remember Had an answer to the sauce bottle
> Put it behind the clock, and go on thinking it reached Brazil
    It had been a boy, on a white beach, with a monkey. You have known him for so long that it seems hard to turn him out for Mrs Garside.
    *effects: WIL-1

*scene horse
There is an elderly man at the door, in a hacking jacket. In the road behind him is a trailer.

"I realise I'm late," he says. "I only came on it in the spring, dredging. I said to my wife, that child'll be grown up by now, and she said, Arnold, it doesn't say _if convenient_."

He shows you a piece of tea packet in a freezer bag. It is your own writing. It says that you are the rightful {you.King|Queen|Ruler} of Portugal, and are being kept here, and to bring a horse.

The trailer sneezes.

"She's only from the riding school," he says. "She has to be back at four. But if you still want to get away, Your Majesty, we could do you as far as the bypass."

*if children && !child_gone && age - child_born_at >= 6 && age - child_born_at <= 19
    Josie has come down the hall behind you. "Technically, then," she says, "what does that make me?"
*endif

> Get your coat
    It is much higher up than you expected. He leads you down your own street at a walk, with his hat off, past people you owe cake tins to, and you incline your head to left and right.

    At the bypass you all three stand and look towards Portugal. Then he gives you a lift home.
    *effects: HAP+3, CHA-1
    *remember Was rescued, on a horse, some decades late
> Tell him you have come to love your captors
    "It's often the way," says Arnold.

    You knight him, on the step, with the long thing for opening the fanlight. The horse has an apple. He drives off very slowly, sitting up straight.
    *effects: CHA+2
    *remember Abdicated the throne of Portugal
