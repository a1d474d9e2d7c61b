---
id: school_reunion
title: Old Pumpians
age: 38-50
requires: odd_lot = 2
weight: 45
---
*use
    odd_lot, schooling, school_voice, school_flat, spare_coat, nativity, money
*enduse

They have put out the infants' chairs, there being no others, so that thirty people in early middle age are drinking warm white wine with their knees round their ears. The crack in the hall floor has been filled, and has come back beside the filling.

Nobody has arranged it, but the nine who passed the Scholarship are on one side of it and everyone else is on the other. {if schooling = grammar}You have been put with the nine, who are telling each other about their conservatories{if school_voice = posh}, in your voice{endif}.{elseif schooling = seniors}You are with everyone else, who have the crisps{if school_flat = fed || school_flat = listened || school_flat = baby} and want to hear again about you and the Inspector{endif}.{else}There is no badge for you. You have been given one that says CATERING.{endif}

*if spare_coat = gave || spare_coat = kept
    Ivor Bunce has sent his apologies, from Monaco, and a new boiler. It is on full. {if spare_coat = gave}The plaque on it has your initials and the words _Held, with thanks_, which nobody else can make anything of, not having seen you hand over your duffel in the snow.{else}He has had it fixed so that it cannot be turned down. You undo your top button, and remember the corner of Bittern Street, and who it was that agreed with him that it was stuffy.{endif}
*endif

Then Trixie Ollier, who organised this, taps a glass. She has been to County Hall. After thirty years the marks can be inspected, and it seems that in your year a clerk added a column wrongly, or possibly added the date. Four people went to the wrong school. She has it here in an envelope. She has not looked; she thought that it might be fun.

A surgeon has gone white. So has a man who drives a gritter, and has always been rather happy.

> Vote to open it
    *if chance(50)
        You are not one of the four. You were exactly what they took you for. It is surprising how flat you feel.

        The surgeon is, and so is the gritter. They are found later in the cloakroom, going through it year by year. "You'd have liked the nights," the gritter is saying, with his arm round him. "You get the whole road."
        *effects: INT+1, HAP-1
    *else
        {if schooling = grammar}You should have failed, by a street.{else}You should have passed, on what you wrote, with room to spare.{endif} Everybody looks to see how you will take it.

        You walk home the long way, and the other one keeps you company, the one with the other friends and the other front door. By the gasworks you have decided that they would have been insufferable. You sleep better than you have for years.
        *effects: HAP+2, VIT+2, WIL-2
        *remember Turned out to have been added up wrong
    *endif
> Put it down the crack
    You ask if you can just see the postmark. There is a little gap by the piano, where the filling has shrunk.

    Trixie does not speak to you again. But for the rest of your life your road is the first in Ollerwich to be gritted, and when you need a small operation there turns out to be a cancellation.
    *effects: VIT+3, CHA-1, HAP+1
> Shout "British Bulldog"
    *if nativity = improvised
        You have been trusted with nothing in this hall since you built up your part as a Pillar of Salt, and this is why.
    *endif
    It is thirty years since anyone heard it, and it goes straight to the legs. Both sides are up and across the crack before they have put down their glasses. A magistrate is brought down by the hair. It lasts until the caretaker comes, and afterwards, lying about the floor with their tights in ribbons, nobody can find the envelope, or wants to.

    The damage is divided equally.
    *set: money -= 1
    *effects: HAP+3, VIT+1, INT-2, WIL-1
