---
id: gooseberry_umbrella
title: The Night Watch
age: 23-33
requires: passion_lot = 2
weight: 80
---
*use
    bernie_gone
    gooseberry_best
    lal_gone
    obsession
    partner
    passion_lot
    spare_coat
    tadek_gone
    character bernie
    character lal
    character tadek
*enduse

A gooseberry in its last week will drink until it bursts. One shower can do it. You hear them go, the old growers say: a sound like a small kiss.

*if obsession = gooseberry
    That is why you are sitting on a bucket on the allotments at two in the morning, holding an umbrella over a bush. You are not under it yourself. There isn't room. The berry is called Gladys and is the best you have ever had.
*else
    You know this because Mrs Tickle from the allotments told you, from the stretcher, while pressing an umbrella into your hand. It is only her hip. It is only until Saturday. So here you are at two in the morning, on a bucket, keeping the rain off a fruit called Gladys.
*endif

Four plots down there is another umbrella, and under the edge of it the long wet knees of Hedley Crimp, the champion. Neither of you has acknowledged the other since Tuesday.

*if partner = tadek && !tadek_gone
    {tadek} came at midnight with dumplings, looked at the arrangement, and said he had always known there would be somebody else.
*elseif partner = bernie && !bernie_gone
    {bernie} has been by twice, with the headlamps on full, to ask whether you are winning.
*elseif partner = lal && !lal_gone
    {lal} promised to come and take a turn at ten, so may be along tomorrow.
*endif

At ten past three the wind gets up. There is a flap, and a cry, and Hedley's umbrella goes over the fence and away across the railway. You see him tear off his jacket, and then his shirt. Then he gets on his hands and knees over the bush and makes a roof of himself. He is the wrong shape. It runs down his ribs and drips off in exactly the place.

> Stay where you are
    At about four, quite distinctly, you hear a kiss.

    Gladys goes twenty-seven pennyweights and takes the copper kettle. Hedley comes to the presentation with pleurisy, and claps. You put the kettle where you can see it from bed, and a few nights later move it to where you can't. By then you have sent off for six more bushes.
    *if obsession != gooseberry
        *set: obsession = gooseberry
    *endif
    *set: gooseberry_best = 27
    *effects: WIL+2, HAP-1, CHA-1
    *remember Won a copper kettle by sitting on a bucket
> Take him the umbrella, and trust Gladys to your coat
    {if spare_coat = kept}The last time you had a coat and somebody needed one, it was Ivor Bunce, in the snow, and you agreed with him that it was stuffy. It has been a surprisingly heavy coat. {elseif spare_coat = gave}You have form here: Ivor Bunce went off in your last good one. {endif}You rig it on two canes and go down the path in your shirtsleeves. He takes the umbrella without a word. You sit back to back until it gets light.

    He beats you by five grains. "You held it slightly to the left," he says, on the platform. You decide to destroy him, however long it takes.
    *if obsession != gooseberry
        *set: obsession = gooseberry
    *endif
    *set: gooseberry_best = 25
    *effects: CHA+2, VIT-2, HAP+1
> Go home to bed
    *if obsession = gooseberry
        It comes over you all at once that you are a grown person on a bucket. You sleep the clock round, and it is marvellous, and in the morning Gladys is hanging there like a burst football. Her understudy makes twenty-three. You never leave a bush in the rain again.
        *set: gooseberry_best = 23
    *else
        You tie the umbrella to a cane and leave it to do its best. Mrs Tickle gets a third, and never asks. Now and then, in later life, on a wet night in July, you wake and feel that you ought to be somewhere.
    *endif
    *effects: VIT+3, WIL-3
