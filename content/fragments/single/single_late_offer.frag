---
id: single_late_offer
title: Mr Teale's Proposition
age: 72-85
weight: 70
requires: partner = none && !bernie_parted
---
*use
    bernie_parted
    partner
    single_spouse
    single_table
    widowed
    birth_temper
*enduse

*declare
    flag single_companion
*enddeclare

*if birth_temper = roarer
    You have been putting the foot clinic right about its appointments system for three years, and all that time, it appears, a man called Ambrose Teale has been changing his day so as to hear it. He was in weights and measures. He is eighty-one, and very clean, and has brought a folder.
*elseif birth_temper = watcher
    You saw it coming in February, when the man next to you at the foot clinic bought new socks. He is Ambrose Teale, late of weights and measures, eighty-one and very clean. For a month he has been bringing a folder and taking it home again. Today he undoes the elastic.
*else
    Ambrose Teale has sat next to you at the foot clinic for three years. He was in weights and measures. He is eighty-one, and very clean, and today he has brought a folder.
*endif

"I'll be brief, as they're running to time," he says. "I find that I save things up to tell you. I saw a man on Monday carrying a door, and I thought, that'll do for Thursday. I've looked into what that is, and I think it may be the real thing."

He is not proposing marriage, because of the pensions. He is proposing, under a series of headings, breakfast by telephone; a fortnight at Grange-over-Sands, in adjoining rooms; and a key each, so that whichever it is will not be found by the milk. Under _Other_ he has put _Hand-holding, as feet permit._

*if widowed
    "I know you've had the genuine article," he says. "I wouldn't be looking to replace it. More of a sub-post office."
*elseif single_spouse = killed_off
    "I know I could never be Vivian," he says. "I've sat on the memorial bench."
*elseif single_spouse = at_sea
    "I appreciate there's Vivian," he says. "But I made some enquiries at the Admiralty, and I don't believe Vivian would mind."
*elseif single_spouse = confessed
    "I was always sorry about Vivian," he says. "I thought, there's someone who could make a person up out of nothing. Think what they might do with me."
*else
    "You balance very well on your own," he says. "I've admired it. I'd hate to put my thumb on the pan."
*endif

A nurse puts her head out and calls his name. He stays where he is, with one sock off.

> Initial each page
    {if single_table}You strike out Fridays, which are spoken for, and he says that he would expect no less.{endif} He goes in to have his corn done like a man going up for a cup.

    The telephone rings at eight the next morning. "I'm having an egg," says Ambrose. You say that you are having toast. You listen to each other for a while.

    At Grange-over-Sands he knocks on the wall at night, twice, and you knock back, and the people on the other side of you join in.
    *set: single_companion
    *effects: HAP+3, WIL-2
    *remember Kept company with Ambrose Teale, under headings
> Accept the key, and strike out the rest
    "That's the main one," he agrees. "The others were really to lead up to it."

    Every morning you each put a jug in the front window, and each walk past the other's to see that it has been done. It comes to nearly a mile. Your doctor asks what you have been taking.
    *effects: VIT+2, CHA-1
> Tell him it is the best offer you have had, and no
    You have the days arranged just as you like them, and it took such a long time. You try to say so in a way that has nothing to do with him, and he listens with his head down, checking it, and finds it to be full measure.

    "Might I still tell you about the door?"

    You say you wish he would. It was a green one, with the knocker still on, and the man had stopped at the kerb and was looking through the letter box to see if anything was coming.
    *effects: WIL+2, HAP-2
    *remember Turned down a good offer at the foot clinic
