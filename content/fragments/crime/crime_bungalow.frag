---
id: crime_bungalow
title: Mon Repos
age: 47-57
requires: played:crime_night
weight: 70
topics: crime
---
*use
    crime_part, crime_knows_why, convicted, crime_named_vic
*enduse
*declare
    enum crime_kept { secret, book, postcard }
*enddeclare

The bus is diverted, and then it is broken, and you set off across the fields to find a lavatory. The first house you come to is a pebble-dashed bungalow called Mon Repos. It has a carport, some gnomes and a cupola. It is the Gentlemen's Reading Room.

{if crime_part = rolled}You last saw this field at dawn, from underneath. The field has changed, but you would know that porch anywhere: you have its corner printed in your shoulder.{else}You have only ever seen it on Salter's Brow{if crime_part = abed}, and once at a junction, indicating{endif}.{endif}

A tiny old woman opens the front door. She does it with a sweep, all the way back to the wall. {if crime_knows_why}You last saw her on her knees, doing the lino.{else}She has Vic Sunday's ears.{endif}

"Come in at the front," she says. "Everybody comes in at the front. The coal does."

She cleaned it for most of her life, she tells you, by the back door, as the rules required. Then one year Victor asked what she'd like for her birthday and she said, not thinking, that she'd just like to walk in there once like anybody else. "You have to be so careful what you say to him."

The encyclopaedias are all there. So is the sign saying SILENCE, over a television going full blast. In the wing chair, under a rug, is a man of about a hundred.

"That's Mr Ormerod. He came with it. He does the drying-up." She lowers her voice. "We've been very happy."

She gives you tea in a cup with the club crest. {if convicted}"You're the one who went away for it," she says. "I made him send the rug."{elseif crime_named_vic}"You're the one who told on him. He was off his milk for a month."{else}She asks if you are from the town, and if it's missed.{endif} There is still a reward. It has been on the police station door so long that they paint round it.

> Wipe your feet and forget the way
    *set: crime_kept = secret
    You use the lavatory, which has a mahogany seat and a rack for periodicals. She sees you off from the porch, and as you reach the gate you hear her go in, shut the door, open it, and come out again.
    *effects: HAP+3, INT-1
    *remember Took tea in a stolen building
> Ask if you might borrow a book
    *set: crime_kept = book
    "Members only," says Mr Ormerod, from under the rug.

    Mrs Sunday proposes you and, after a look, he seconds. You are written in the ledger, with the date, and go home with Volume Fourteen, _Libido to Mary_, stamped PROPERTY OF THE GENTLEMEN'S READING ROOM on every tenth page. It is the only physical evidence in the case. You keep it by the bed.
    *effects: INT+3, WIL-2
    *remember Was elected to the Gentlemen's Reading Room
> Send Sergeant Bligh a postcard, unsigned
    *set: crime_kept = postcard
    It takes you a week to word. In the end you put the number of the bus and _Ask to use the toilet_.

    You watch the paper for a month, then a year. There is nothing. You conclude that it was lost in the post, and are ashamed of how well you sleep.
    *effects: WIL+1, HAP-2
