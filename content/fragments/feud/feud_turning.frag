---
id: feud_turning
title: West
age: 69-79
requires: played:feud_pear && !garlick_gone
weight: 70
---
*use
    garlick_gone, feuding, feud_truce, feud_owner, home
    character garlick
*enduse
*declare
    enum feud_last { held, released }
*enddeclare

You measure the pear tree every New Year's Day{if home = almshouse}, signing yourself out of the Rest to do so{endif}, from a nail in the wall. This year you do it three times and then go and buy another tape.

It has gone back an inch.

A man comes from the Board and says yes, that will be the pumps having stopped; the ground is relaxing. He expects it to speed up. The tree should be home in about twelve years. He thinks you will be pleased.

{garlick} has watched all this from her step, on two sticks. {if feud_truce}Since the flood you have been on terms, and have twice had a sherry.{elseif feuding}You have not exchanged a civil word in living memory, and it has kept you both off the tablets.{else}You have not risen to her for years, but you always know what day it is by her envelope.{endif} You wait for her to crow.

The notelet takes a week. It is one of the good ones, with a deckle edge.

_It has been noticed that somebody is trying to get rid of a tree on to a pensioner. It drops leaves and attracts wasps. {if feud_owner = yours}It was awarded to somebody by a judge, and they should face up to their responsibilities.{elseif feud_owner = hers}Whatever a judge may have said, it has got used to being where it is.{else}It has been with somebody for sixty years and has picked up their ways.{endif} If it comes back there will be nothing further to discuss._

She has underlined _nothing further_, and then, it looks like, tried to rub the line out.

> Chain it to the wall
    You get a mooring chain and a lad to lift it. It will make no difference whatever to the tree, but it can be seen from her kitchen.

    _Somebody has taken a tree HOSTAGE_, says Monday's, and the pen has gone through the robin. She has written to the bishop. You read it over breakfast, propped against the teapot, and have a second egg.
    *set: feud_last = held
    *if !feuding
        *set: feuding
    *endif
    *effects: HAP+3, VIT-1, CHA-1
    *remember Chained up a pear tree to keep a quarrel going
> Take down the fence, so that it isn't going anywhere
    *set: feud_last = released
    It comes down in an afternoon, being mostly creosote. What is left is one fair-sized garden with a tree in it. You put out two chairs.

    Audrey holds off until May. Then she comes down the path, a stick at a time, and lowers herself, and looks about her.

    "This chair's on my side," she says.

    "There aren't sides."

    "Then why is it?"
    *if feuding
        *set: feuding = false
    *endif
    *effects: CHA+2, HAP+1, VIT-2
    *remember Took down the fence, and sat in the garden with Audrey Garlick
> Write back that she is welcome to it
    *set: feud_last = released
    You are tired, and it is a long way to the yard. You put it politely and hand in the key.

    She takes you at your word. Mondays turn out to be a day like any other, and there is one every week.
    *if feuding
        *set: feuding = false
    *endif
    *effects: HAP-3, VIT+2
