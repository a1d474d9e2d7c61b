---
id: exchange_other_life
title: One Day's Trial
kind: linked
---
*use
    job, egg_baby
*enduse
*tmp count tried = 0

_Under-keeper, Tatlock Hall Bird Garden. Cottage provided. Own parrot an advantage._

It is twelve miles off, on solid sandstone. The person who got the job instead of you is called Derek, and is just your age, and brown as a loaf. He gives you a bucket and says to have a wander.
*goto garden

*scene garden
> Do the flamingos
    *once
    *set: tried += 1
    You walk in among them with the shrimp, and they close round you, muttering, like a sale of work. Derek says it took him six years to be let do that. {if egg_baby = hatched}He asks if you have ever hatched anything, and you tell him about the duck egg you minded as a child, and he says it always shows.{elseif egg_baby = dropped}He hands you an egg to hold. You haven't been trusted with one since the duck's, and you stand like a statue until he takes it back, whole.{else}He says it rather shortly.{endif}
    *effects: VIT+1
    *goto garden
> Look round the cottage
    *once
    *set: tried += 1
    There is a chair by the stove, just where you would have put it. He has your mug. You set a pencil on the table, and it stays there, and you keep coming back to see if it still has.
    *effects: HAP-1
    *goto garden
> Ask Derek if he's been happy
    *requires: tried >= 1
    *locked He is not a man you can ask straight off.
    "It's birds," he says. "It's just birds, every day." He scrapes something off his hat. "What I always wanted was {if job = miner}to go down that mine. Cool, and quiet, and nothing alive{elseif job = assessor}an office. Going in people's houses, with a little gauge{elseif job = nurse}nursing. Something that could tell you where it hurt{elseif job = undertaker}undertaking. I used to practise on the finches{elseif job = comic}the stage. I've a thing I do with a toucan{else}to make something that'd keep{endif}. I went in for it, but she said the card had just gone. Some kid ahead of me in the queue."

    You say that's a shame. You share his sandwiches.
    *effects: HAP+1, INT-1
    *remember Met the man who got the other life
> Get the early bus, before you like it any more
    You would have been marvellous. You tell Mrs Oyelaran that it was mostly droppings, and she lets out a breath, and for years afterwards you cross the road to avoid the pet shop.
    *effects: HAP-3, VIT+1
    *remember Spent one day as a keeper of flamingos
