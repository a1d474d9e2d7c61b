---
id: single_shore_leave
title: Shore Leave
age: 59-66
weight: 140
requires: partner = none && single_spouse = at_sea
---
*use
    bottle_note
    money
    partner
    pastor_gone
    single_spouse
    single_table
    character pastor
    place flash
*enduse

It is on the six o'clock news: the last weather ship is to be withdrawn, and the work done by a satellite. Vivian, whom you made up to get rid of a window salesman and have been married to ever since, is on it. By ten past, three people have rung.

They have been planning it for years, it turns out. There is to be a banner across Station Road. The silver band is learning "Shenandoah". The infants whom Vivian wrote to about clouds are grown up now, and one of them is a meteorologist, entirely because of Vivian, and is coming up from Reading with her thesis, which is dedicated.

{if single_table && !played:single_new_management}At the Taormina, Mr Scalzo has got out the second fork, and shows it to you, wrapped in a napkin.{endif} {if bottle_note = lie}You have form, of course. You were once the rightful sovereign of Portugal, in a sauce bottle. But nobody came with the horse, and you had got into the way of thinking that nobody ever does.{endif}

The train is the 2.14 on Saturday. You sit in the kitchen with six box files of the only marriage you know of that has never had a cross word.

> Have Vivian lost overboard, on the last night
    You send yourself the message. It says that Vivian went back for the petrel.

    You had expected to have to act. But they are standing in the porch at the service, and the meteorologist reads out the letter about cirrus, and it comes home to you that there will be no more of them, and you have to be helped to the car. {if !pastor_gone}{pastor}, the minister, brings soup, and says that he has often found it is the ones who aren't there that one misses most, professionally speaking.{endif}

    There is a bench now, by {flash}. You do the plaque with Vivian's Metal Polish.
    *set: single_spouse = killed_off
    *effects: HAP-4, CHA+2
    *remember Lost Vivian at sea, and grieved
> Hire somebody for the afternoon
    *set: money -= 1
    The agency in Manchester sends a weathered, smallish person in a duffel coat, who has been a corpse in several things.

    *if random(20) + CHA >= 60
        They have read all six files. They get down from the train, look at the sky, and say, "That'll be rain by four," and grown men weep. It rains at ten to. At the tea they take your hand and say, not for the room, "I'd have liked to get those letters," and on Sunday they are called away to the Antarctic, indefinitely.

        There is a card every Christmas after that, from Vivian, in somebody else's writing. It is not on the invoice.
        *effects: HAP+3, WIL-2
    *else
        They are recognised on the platform, from an advertisement for a laxative. The band gets to the end of the verse.

        The meteorologist comes round that evening. She says she has known since she was twelve, when she looked up the ship. She wants to know who it was, then, who told her about cirrus, and you say it was you, and she makes you sign the thesis.
        *set: single_spouse = confessed
        *effects: CHA-4
    *endif
    *remember Hired an actor to come home from the sea
> Meet the train alone, and tell them
    You do it from the footbridge, through the bandmaster's loudhailer. The 2.14 comes in while you are speaking, and in spite of what you are saying every head turns, and watches the doors, and so does yours.

    A man gets off with a bicycle.

    It is a long time before anyone is civil. But a woman you hardly know catches you up in the subway and says that her Norris is real, and she has had far less out of him.
    *set: single_spouse = confessed
    *effects: WIL+4, CHA-3, HAP-2
    *remember Told the whole town that there was no Vivian
