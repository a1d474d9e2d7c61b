---
id: tontine_dinner
title: Absent Friends
age: 64-73
requires: tontine_left >= 11
weight: 70
---
*use
    tontine_left
    tontine_keen
    tontine_sheila
    capsule
    place pub
*enduse

*tmp count rounds = 0
Rule Six of the Penny Club says that members shall have their dinner together once a year. It meant school dinner, but the solicitor takes no chances, and so here you are upstairs at {pub}, nine old infants round a table laid for eleven.

Jean Cotterill went in February. Basil Venables, who took up running the day he heard about the money, was found on the towpath in a very good pair of shoes.
*set: tontine_left = 9

"Absent friends," says Arthur Moulton, and there is a deep, contented silence.

Nobody has ordered the same as anybody else. You have half an hour before the speeches to go round and ask after people's health.
*goto table

*scene table
{if rounds = 0}Everyone is sitting up very straight.{elseif rounds = 1}Somebody sneezes, and eight heads come up.{else}The waitress says she has never known a party so concerned for each other.{endif}

> Ask after the Yoxall twins
    *once
    *set: rounds += 1
    They have shared a bungalow since their mother died, and have lately started cooking separately. "Paula's been having dizzy spells," says Peter. "Peter's got a mole," says Paula. They are holding hands.
    *goto table
> Ask after Mavis Spruce
    *once
    *set: rounds += 1
    Mavis has been dying since she was nine. She has a note. She lists what she has got, working downwards, and by the time she reaches the knees you have moved her up to second favourite.
    *goto table
> Ask after Norman Hough
    *once
    *set: rounds += 1
    Norman has come from Shropshire, where he keeps bees. He is the only one who seems to be here for the company. He remembers your coat peg: it had a picture of a duck. He has a bad colour, and you are sorry to find that you have noticed.
    *goto table
> Sit down by Sheila Dutton
    *goto sheila

*scene sheila
She has a notebook by her plate, with everybody in it, and prices. You are at {if VIT >= 60}three to one{elseif VIT >= 45}eight to one{else}twenty-five to one, with a question mark{endif}.

"I was at the opening of that pickle jar," she says. "The one we buried. {if capsule = insult}I read what you put. It doesn't say who it's about, but I was the only one that size.{elseif capsule = confession}I read what you put. Fifty years I'd been blaming Cedric Hitchen for that, and I've been quite short with him.{elseif capsule = treasure}You put your best thing in, you soft article. I put in a stone. That's why you're the price you are.{else}Half of them that put things in are dead now, and it was mostly rubbers.{endif}" She licks her pencil. "Do you want a bet or not?"

> Back yourself
    "You'll not be able to collect," she says. "I'll be dead." But she writes it down, and moves the butter a little nearer to you.
    *if !tontine_keen
        *set: tontine_keen
    *endif
    *effects: WIL+1, HAP-1
> Back her
    *set: tontine_sheila += 1
    She starts to point out the flaw in this, and stops. A blotch appears on her neck. Nobody has ever put money on her before; she has always just been expected to manage.
    *effects: CHA+2, WIL-1
> Say the book is in poor taste, with two chairs empty
    *set: tontine_sheila -= 1
    "I sat with Jean every night for three weeks," says Sheila. "Where were you?" She lengthens your odds while you watch.
    *effects: CHA-2, WIL+1
