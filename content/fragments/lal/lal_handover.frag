---
id: lal_handover
title: By Boat
age: 48-58
weight: 70
requires: (partner = lal || lal_friend) && !lal_gone && (lal_hector = ally || lal_hector = enemy)
---
*use
    lal_friend
    lal_gone
    lal_hector
    money
    partner
    character hector
    character lal
*enduse

*if lal_hector = ally
    Every autumn {lal} arrives with a report, pinned inside the cabin door by {hector}, the chemist who has the summers. Every spring you send one back.

    _Returned herewith, one Ferriby. Teeth done. Has been told about the mole and says it is company. Has gone off beetroot. The story with the Dutch vet now has a fire in it; I should let this pass. Tomatoes poor. Are you watching the thing with the detective? I think it is the sister._

    This year there is a second sheet, folded small.

    _Was out of breath at Sneyd top lock and sat down on the beam and said it was to look at a wagtail. There was no wagtail. I have listened to the chest while it was asleep and I do not like it. Sixty-one locks is too many. One of us ought to have Lal all year, and the hospital is better at your end. I have thought about this a good deal and would be obliged if you did not be nice about it._
*else
    For years you and {hector}, the chemist who has the summers, have fought over {lal} by the only means available. You send Lal south with a haircut he will hate. He sends Lal north with a taste for yodelling records. You once kept the blackthorn back nine days with bags of ice.

    So it is a shock to get a letter.

    _Dear {you.Sir|Madam|Occupier}, This is not an overture. Lal was out of breath at Sneyd top lock, and I have listened to the chest, and I do not like it. Sixty-one locks is too many. The hospital is better at your end. You may therefore consider that you have won, and I hope it chokes you. Two of the white ones at night. Yours faithfully._
*endif

Out of the window Lal is coming up the street with a bundle, stopping to admire things that are not there, about every second lamp post.

> Have a word with the boatyard about finding something wrong with the engine
    The boatyard finds it so convincingly that it costs you a month's money. Lal stays through April, and May, and sees your garden in leaf for the first time, and is polite about it.

    They are no trouble. They sit on the wall, facing south. They start being on time for meals, and you cut open bun after bun and there is nothing in them but bun.

    In the second spring you go and tell the boatyard that the part has come.
    *set: money -= 1
    *effects: HAP-3, INT+1
> Buy a windlass, and work the top thirty locks yourself
    You write and tell Hector that he can do the other thirty-one. It takes your whole spring holiday and the skin off both hands. Lal steers, and is told that you have taken an interest in canals.

    At Tixover Bottom Lock a tall figure is waiting in new gloves. {if lal_hector = ally}You have a pub lunch, all three, and Lal cannot get a word in.{else}You hand him the rope without speaking. He looks at your blisters, and in June a tin of ointment arrives, with an invoice.{endif}

    You do it every year after that, both ways.
    *effects: VIT+3, HAP-2
    *remember Worked thirty locks each spring so that Lal could leave
> Show Lal the letter
    Lal reads it from the middle outwards.

    "He's been _listening_ to me," they say. "In my sleep. With the cold thing." Then: "I know about the chest. I was there. I'd like to go on until I'm found somewhere, if it's all the same, and I know it isn't."

    You say it isn't. They put their cold nose in your ear, and ask if there are any eggs.
    *effects: WIL+2, HAP-2
