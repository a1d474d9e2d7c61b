---
id: council_named
title: In Recognition
age: 69-79
requires: council_seat
weight: 70
---
*use
    council_seat
    council_twinned
    council_vote
    mayor
*enduse

It is the custom, when a councillor has been around for long enough, to name something after them while they can still be got to the site. A young officer comes with a tablet. She says you are a legend, and checks how you spell it.

All the streets have gone. {if council_vote = library}There was talk of the library, but it is now a Hub.{elseif council_vote = lavatories}There was a strong feeling for the Market Street lavatories, but they are listed and can't be touched.{elseif council_vote = shelter}There is already a shelf in the basement known as the {you.family} Study, but that is not official.{endif} What she has left is a grit bin; a new hole on the Chester road, which looks as if it may be permanent; and, she says, scrolling, some old bus shelter.

You ask which.

It is Brinefield Road, the one that turned its back on the traffic and got you elected. You have raised it at every meeting of your career, and never got it moved an inch. But all that time the ground has been going quietly on with what it started, and the officer shows you a picture. It has come the whole way round. It is facing the road.

The bus was withdrawn in April.

> Have the shelter
    There is a small curtain. {if council_twinned}Didier has come over from the twin town, and fixes the plaque with something that means it will outlast the building. {endif}It rains, and the whole party, six people, steps back under the roof and is perfectly dry.

    You stay on after they have gone. Presently a woman comes and stands beside you, with shopping, and you have to decide whether to tell her. You give it ten minutes. It is so nicely positioned.
    *effects: HAP+2, VIT-1
    *remember Was commemorated by a bus shelter
> Have the hole
    It is thirty feet across and has already had a milk float. You like the idea of something that will go on getting bigger. Within a year it is on the traffic news most mornings, and you lie in bed hearing that there are delays at {you.family}'s Bottom, which is not the name that was agreed.
    *effects: HAP+2, CHA-2
    *remember Gave the family name to a hole
> Refuse everything until they bring back the bus
    *if random(20) + WIL >= 60
        You go to the shelter every morning at ten past eight, {if mayor}in your old robes, {endif}and put your hand out. You do it for eighty-six days. It gets into the national papers, under Eccentrics.

        On the eighty-seventh something comes round the corner with its indicator going. You had not thought about where you would go. You ask for a single to the terminus, and the driver says you can't use that pass before half past nine.
        *effects: WIL+2, HAP+2, VIT-3
        *remember Got the bus back to Brinefield Road
    *else
        You last nine mornings, and get something on your chest. While you are in bed they give you the grit bin.

        It is yellow, with your name on the lid. People sit on it to do up their shoes. In a hard winter you hear a man tell his son to go and get a bucket of {you.family}.
        *effects: VIT-3, HAP-1
        *remember Was commemorated by a grit bin
    *endif
