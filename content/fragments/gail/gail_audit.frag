---
id: gail_audit
title: The Audit
age: 69-80
weight: 80
requires: played:gail_red_notebook && !gail_dead && (!sister_gone || gail_abroad)
---
*use
    sister_gone, gails_blame, gail_book, gail_abroad, gail_bill
    gail_dead
    character sister
*enduse

*tmp count queries = 0
{sister}'s eyes have gone, and she wants the red notebooks checked by somebody who knows the business. There are fifty-three of them now. {if gail_abroad}She has shipped them from New Zealand in a tea chest, and attends by telephone, at her breakfast and your bedtime.{else}You go on Mondays and Fridays, and she sits with her feet up and her face to the window, like somebody being read a thriller.{endif}

{if gail_bill = paid}Your payment is there, with a line ruled under it, and on the next page it all starts again.{elseif gail_bill = countered}Your own bill has been pasted in, and is worn nearly through with handling.{elseif gail_bill = refused}The sum you refused to pay has been carried forward ever since, in red, like a relic.{endif} The arithmetic is perfect. But you have a few queries.
*goto books

*scene books
> Query an entry in volume one
    *once
    *set: queries += 1
    *if gail_book = forged
        _Was liked best, 500._ You tell her that you put it there yourself, with a matching pen.

        "I know you did. You can't do sevens." She sniffs. "I let it stand. I thought you might have heard something."
    *else
        It is the very first, in crayon, and it is on her side. You can't make it out. It looks like a potato with hair.

        "That's you," says Gail. "I thought you were for me. It was a week before anyone explained."
    *endif
    *goto books
> Query the barometer
    *requires: gails_blame = let_her || gails_blame = owned_up
    *once
    *set: queries += 1
    *if gails_blame = let_her
        You say that it was you, with the coal hammer. You have never actually said so.

        "Thank you," says Gail. She lies back. "Was it a real pony?"

        You say that on reflection it may have been two men. She has you take off three hundred.
        *effects: WIL+1
    *else
        You ask why she took off nine for the delay, when you were so small.

        "Because I'd have taken longer," says Gail. "I had to get something back."
    *endif
    *goto books
> Query the item "S.", which appears every week for years
    *once
    *set: queries += 1
    It is two points a time, and it is charged to you.

    "Sundries," says Gail. You wait. "It's when I saw something, and thought, I must tell {you} that. And you weren't there."
    *goto books
> Add it all up
    *requires: queries >= 2
    *locked She will not have it rushed.
    *goto total

*scene total
It takes until the spring. With the adjustments, over both your lives, you are ahead by four.

"Four," says Gail. "What's that, in real terms?"

You look it up in volume one. It is a roast potato.

> Roast her a potato
    *effects: HAP+3, WIL-1
    {if gail_abroad}You have a neighbour of hers do it, to your instructions, and listen to it being eaten at eleven thousand miles.{else}You bring it round in a basin, under a cloth, on the bus.{endif} She takes her time.

    "It's a bit bigger than the one you had," she says at last. "I'll have to owe you."
    *remember Got level with Gail, very nearly
> Tell her it comes out exactly even
    *effects: CHA+1, HAP-1, INT-1
    You say that you have just spotted a slip: you carried a four.

    "Even," she says. "All that time." She is quiet for so long that you think she has dropped off. "Well, what a swizz."
    *remember Told Gail that it came out even
> Keep the four
    *effects: WIL+2, HAP+1, CHA-1
    "You would," says Gail, happily, and tells you where to find a new notebook.
    *remember Finished four points ahead of Gail
