---
id: moth_kitchen_tape
title: Side A
age: 58-70
requires: friend_lot = 3 && moth_gone && father_gone
weight: 100
---
*use
    gail_abroad
    friend_lot, moth_gone, moth_kitchen, father_gone, mother_gone, sister_gone, nativity
    character moth
*enduse

You have to get the machine down from the loft, because it is years since {moth} sent one and nothing in the house has a slot. You put it on while you are doing the potatoes. You expect a glacier.

A clock. A drawer being pulled out and gone through.

"Who's had my pencil?" says Dad.

It is the day that Moth came to tea, and put the machine under the table. Dad is about thirty-five. You had forgotten that he had that catch in it, like a gate. Nan Tibb tells somebody that a whistling girl gets a face like a jug. Plates come down, one, two, three, four, five, and one for the visitor, and Mum breathes out through her nose.

*if moth_kitchen = performed
    Then some appalling child starts doing a seagull. It goes on and on. It sings. You stand there with the peeler, begging it to shut up, because just behind it, in the gaps between the green bottles, your parents are talking quietly to each other, and you can get only the ends. "...ever regret it?" says Mum. "Only the..." says Dad, and the child announces the bread and butter.
*else
    Nothing happens. Nobody says anything that they would have chosen. There are nine minutes on whether a man called Ron has moved. Somebody small, close to the microphone, is swinging one leg against a chair and breathing through their mouth, and has no idea that anything could be added to this or taken away.
*endif

*if nativity = spoke || nativity = froze || nativity = improvised
    "Do your line for Moth," says Mum. "Go on. {you.They} {you.is|are} a Pillar." And you say it with your mouth full, _I only looked_, {if nativity = froze}perfectly, the way you never did on the night{else}and they all clap with their forks in their hands{endif}.
*endif

It stops in the middle of a word. The potatoes have gone brown.

> Play it again
    And again after that. You have it on most evenings that winter, at teatime, and get so that you can pass things at the right moments. You know that it is wearing out. Each time, there is a little more hiss and a little less Ron, and by Easter they are all sitting in a heavy fall of snow, still eating.
    *effects: HAP+2, WIL-2, VIT-1
    *remember Wore out a tape of one teatime
> Play it down the telephone to Gail
    *requires: !sister_gone || gail_abroad
    She is silent for the whole side, at peak rate.

    "You got two eggs," she says at last, thickly. "You can _hear_ it. I always said." Then she asks you to go back to the bit with the drawer.
    *effects: HAP+2, CHA+1, WIL-1
> Take it round to Mum
    *requires: !mother_gone
    She listens with her head on one side. She says that that woman wants to turn the gas down. When Dad asks about his pencil, she says, "It's behind your ear, Len," and two seconds later, on the tape, she says it again.
    *effects: HAP+1, VIT-1
> Put it back in its box
    You have had it once, without knowing that it was coming, and it will not do that twice. You break off the little tabs, so that nothing can be recorded over it, and put it at the back of the drawer with the passports. You do fresh potatoes.
    *effects: WIL+3, HAP-2
