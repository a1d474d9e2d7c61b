---
id: feud_night_work
title: Night Work
age: 46-56
requires: played:feud_pear && !garlick_gone
weight: 70
---
*use
    garlick_gone, feuding, feud_owner, feud_malice
    character garlick
*enduse
*declare
    enum feud_deed { cut, grafted, watched }
*enddeclare

Somebody has been at your shed. Every screw in it has been undone by exactly one turn, and it has sighed and sat down. On the wreckage is a notelet, with a hedgehog on it. _What a shame. A Well-Wisher._

{if feuding}This is in answer to the slugs, which were in answer to the visit from the Inspector of Drains.{else}You had thought that if you kept on not answering she would run down, like a clock.{endif} {if feud_owner = yours}She has not been the same since the verdict.{elseif feud_owner = hers}Winning in court only gave her a base to operate from.{endif}

So it is two in the morning, in March, and you are in the yard in a balaclava. You have brought a saw, and also, since you were raised to have a second plan, a grafting knife and a bundle of twigs. The pear tree stands there with its buds shut. {garlick}'s bedroom window is dark, and open an inch.

> Take off the big branch that points at her house
    It is the only part that still reaches her side. She can touch it from the landing.
    *if random(20) + VIT >= 58
        It comes away in ten minutes, and is much heavier than anything you meant.
        *effects: VIT-1
    *else
        You have always thought that nobody could really saw off the branch their ladder is leaning on.
        *effects: VIT-4
    *endif

    In the morning she comes out in her dressing gown and looks at the white place. She gets a tin of something from the house and paints it, carefully, standing on a bucket, in your yard, without permission.

    There is no notelet. There is none for five months, and when it comes it is only about bins.
    *set: feud_deed = cut, feud_malice += 2
    *if !feuding
        *set: feuding
    *endif
    *effects: HAP-3, WIL+1
    *remember Sawed a limb off the pear tree
> Graft quince on to every shoot you can reach
    It is a slow weapon. You bind two dozen grafts by the light of a bicycle lamp, and then you have to be ordinary for three years.

    But the September comes when Audrey reaches up, in front of two friends from the rates office, and picks a great yellow furry knuckle, and bites it, because she would sooner die than be surprised.

    "It's always done these," she says, when she can. That Christmas a jar of jelly is left on the ruins of the shed. You have it analysed. It is just extremely good.
    *set: feud_deed = grafted, feud_malice += 1
    *if !feuding
        *set: feuding
    *endif
    *effects: HAP+3, INT+1, WIL-2
    *remember Turned half a pear tree into a quince
> Sit down behind the water butt and think about your life
    *set: feud_deed = watched
    You have been there a quarter of an hour when a plank swings aside and Audrey comes through, in a balaclava with a bobble. She has a screwdriver. But there is nothing left to unscrew, and after casting about she goes and stands with her forehead against the trunk.

    "Well, they've given it to Mr Tushingham," she tells it. "Thirty-one years. He can't even do the franking machine."

    It goes on until four. You lose all feeling in one leg. You hear a good deal about yourself, and it appears that you are the only one who has ever been consistent.
    *if feuding
        *set: feuding = false
    *endif
    *effects: INT+1, VIT-2, CHA+1
