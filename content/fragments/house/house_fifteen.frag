---
id: house_fifteen
title: Number Fifteen
age: 50-59
requires: played:house_cellar
weight: 80
---
*use
    house_course, house_bought, house_door, money
    place house
*enduse
*declare
    flag house_gandy
*enddeclare

*if house_course = pumping
    Number fifteen goes on a Wednesday, quite slowly, during the lunchtime news. By the time you get there Mrs Gandy is being handed out of her bedroom window on to the pavement, with the budgerigar. She is a widow now. She keeps apologising to the firemen; she can't think what she has done wrong, she always aired it.

    You have been going to look into it properly for some years.
*elseif house_course = confessed
    The committee has been running the engine backwards, by rota, and Ebenezer Street is coming up like a row of teeth. But there was more owing to number fifteen than anyone had realised. On Wednesday it receives the lot. Mrs Gandy, a widow now, opens her front door to take in the milk and finds that it is nine feet down.

    The man from the council says that he has no form for a house going _up_, and condemns it to be on the safe side.
*else
    Since the engine stopped, {house} has been learning to lean, and it has no instinct for it. It tries one way and then another. On Wednesday it puts a chimney stack, with great precision, through the roof of number fifteen, two doors down.

    Mrs Gandy, a widow now, was in the yard. She says it is nobody's fault, and that the street has been so much steadier lately, she can't think why.
*endif

The council can offer her a room in a town she has never heard of. She sits on the wall with her jelly moulds in a pillowcase. {if house_door = open}She has been in and out of Plumb House for so long that she has her own hook.{elseif house_door = paid}She asks what it would come to, on the tariff, to sit in the hall for an hour.{elseif house_door = shut}She says she won't ask to come in, because of the insurance.{endif} Behind you are {if house_bought}five bedrooms you do not use{else}five empty bedrooms, and you have the key{endif}.

> Give her the second floor
    It is until she gets straight. She brings the budgerigar, a nailed-down table with some floor attached, and a way of saying "Only me" outside the lavatory.

    *if house_course = pumping
        On her first Sunday she finds you at the cupboard. "Let me do that," she says, "it's the least I can do," and you stand and watch her.
        *effects: HAP-3
    *else
        There is a pudding every night. You put on a stone, and cannot remember when you last finished a thought.
        *effects: HAP+2, VIT-2
    *endif
    *set: house_gandy
    *effects: CHA+2
    *remember Took in Mrs Gandy, until she got straight
> Pay to have her house put right
    *set: money -= 2
    You tell her that it is from a fund. It takes most of your savings and a whole summer of builders, and when it is done she writes the fund such a lovely letter that you have to invent a secretary to reply.
    *effects: HAP+1, WIL+1, VIT-1
> Tell her about the engine, and stop it tonight
    *requires: house_course = pumping
    *set: house_course = stopped
    You tell her there on the wall. She asks how long you have known, and you tell her that too.

    "I made you a blancmange," she says. She goes to the town she has never heard of. That night you take a hacksaw to the lever, and it is like sawing butter; you could have done it any time.
    *effects: WIL+4, HAP-3, CHA-2
    *remember Stopped the engine, one house too late
> Carry her bags to the bus
    She says that you have always been a good neighbour. She sends a card at Christmas, to say that it is all very flat and the people are no trouble, and the next Christmas one comes from the warden.
    *effects: HAP-3, WIL-1, VIT+1
