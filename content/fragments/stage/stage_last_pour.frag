---
id: stage_last_pour
title: A Lighter Direction
age: 60-66
weight: 100
requires: job = comic && !retired
---
*use
    job, retired, stage_contract, money
    partner
*enduse

You have been the voice of Mumford's Gravy for the best part of thirty years, and it is going in a lighter direction. It is to be a jus.
*set: retired

They have had you in to tell you, which is decent, and because they want something. A young man with no socks explains that the old recording is much loved but can't say new things. If you would read out these nine pages of nonsense, a computer could take your voice to bits and have it say whatever was wanted, for ever. {if stage_contract = by_the_pour}The payments would stop either way.{else}He knows you only ever got the flat fee. It's quite a legend in the department; they tell it to trainees.{endif} There would be a sum.

He plays you a sample, made from what they have already. "_Go on_," you say, warmly, out of his telephone. "_Drizzle it._"

Your knees have finished with the stage, and the last club in the book is a tile showroom. This is the only booking you have.

*if partner = tadek
    Tadek has not heard your voice for twenty years. He said at breakfast that if they were making a copy, he would like to be told how it had turned out.
*elseif partner = bernie
    Bernie is in the car park. She has said that one of you is company and she is not being told to turn left by another.
*elseif partner = lal
    Lal once told you that they keep a jar of it on the boat, all summer, and have never had the lid off.
*endif

> Read the nine pages
    *set: money += 2
    It takes a morning. The sum is very nice.

    They sell you on, of course. Within two years you are telling people that there's an unexpected item, and that their call is important. One night you ring the out-of-hours doctor, frightened, and are asked to choose from the following options by someone so kind that you feel better.
    *effects: HAP+1, WIL-2
    *remember Sold {you.their} voice to a machine
> Read them, with a very slight lisp
    *if random(20) + INT >= 60
        *set: money += 1
        You keep it just under what anybody would notice. It's only when the thing has been built, and paid for, and launched in thirty countries, that it's asked to say "sensational seasonal sauces".

        You hear it in the kitchen, and take a bow, holding on to the sink.
        *effects: HAP+4, CHA-1
        *remember Gave a computer a lisp
    *else
        *set: money -= 1
        The young man says not to worry, it takes that out automatically. It also takes out your breathing, and your town. They decide that what's left isn't different enough from anyone else to pay for.
        *effects: HAP-3
    *endif
> Say you'd like to take it with you when you go
    *set: money -= 1
    He doesn't understand, but he validates your parking.

    The last advertisement goes out on a Sunday, between a murder and the news. You've cooked a chop specially. "Go on," you say, along with yourself. "Drown it." And for the first time in your life you do as you suggest. It's horrible. It tastes of envelopes.
    *effects: WIL+3, HAP-1
    *remember Retired from gravy with {you.their} voice intact
