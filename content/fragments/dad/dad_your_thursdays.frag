---
id: dad_your_thursdays
title: A Quarter Turn
kind: linked
requires: father_gone
---
*use
    father_gone, dads_level
    dad_secret
*enduse

*declare
    flag dad_kept_thursdays
*enddeclare

*if dad_secret = told
    You told on him once, and he never mentioned it, and now he never will. On Thursday you find that you are out for a walk, and signalling at the corners.
*elseif dad_secret = left
    You come across the washer he gave you, in a dish, with some foreign coins. It is a Thursday. You think that you might just take it back.
*else
    You have not decided to go. It is only that it is Thursday, and you have combed your hair.
*endif

The candle is on its shelf. You are lying under the end house on Cinder Hill, where Dad lay every week of your life, not doing anything, when a square of the floor above you lifts away and Miss Threlfall looks down through it.

"I saw the notice in the paper," she says. "You had better come up. Mind the rug."

There are steps. They have a handrail.

{if dads_level = learned}Your knees tell you before you are fully upright. He taught them himself. This room is a quarter turn off true, and no more.{elseif dads_level = pocketed}While she sees to the kettle you take out the brass level you stole from him as a child, and stand it on her mantelpiece. The bubble is very nearly in the middle.{else}She pours the tea, and it lies in the cup very nearly straight.{endif}

"He had it right in eighteen months," she says. "It's only the chimney that leans. I heard him put his tools together, that night, and I heard him lie there. He lay there until midnight. So on the Wednesday I went down and let it back a quarter."

Every Wednesday?

"I had a fortnight in Llandudno once. I got a boy to do it."

{if played:dad_whose_fault}You begin to explain about the whistles and the pig. "I was at the bedroom window," she says. "I was fifteen. I've never seen anybody look at anything like that, and I went down four inches while he did it."{else}You ask what he had done, and she tells you. One Jacking Day, as a lad on her father's gang, he let his corner drop, through staring at a girl across the road. Her father took the blame and lost his ticket. "You have her chin," she says.{endif}

She moves the sugar bowl an inch.

"I used to put on a record. He was fond of a cornet; he'd stop turning. I wouldn't say we had a great deal in common." And then: "I let it down yesterday. I knew perfectly well. I just found I was on the steps."

> Go back under, and give it a quarter turn
    *effects: HAP+3, VIT-1, WIL+1
    She shuts the trap after you. You hear her cross the room, and the needle go down.

    You keep it up for as long as she lives, and a little longer. In the street, the two of you do not so much as nod. She leaves the house to a nephew, who never does find out why it creaks on Thursdays.
    *set: dad_kept_thursdays
    *remember Took over Dad's Thursdays under Miss Threlfall's floor
> Offer to come to the front door instead
    *effects: CHA+2, HAP+1, WIL-1
    "What would we do?"

    You suppose that you would talk.

    It is tried. It is heavy going, until the third week, when she suggests that you might be more comfortable lying on the floor, and after that you get on very well.
    *set: dad_kept_thursdays
    *remember Called on Miss Threlfall every Thursday
> Set it level, and take the jack home
    *effects: WIL+2, HAP-2
    You wedge the corner with slate, properly, for good. She holds the candle.

    "Yes," she says. "That's what he ought to have done." Upstairs she puts a marble on the table, and you both watch it stay where it is.
    *remember Set Miss Threlfall's house level for good
