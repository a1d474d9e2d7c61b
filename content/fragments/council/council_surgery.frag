---
id: council_surgery
title: First Saturday of the Month
age: 35-46
requires: council_seat
weight: 40
---
*use
    council_seat
    feuding
    garlick_gone
    garlick_prize
    character garlick
*enduse

Your surgery is held in the infants' cloakroom, where the ward brings you its troubles among the lost plimsolls. There are three waiting. The caretaker wants to lock up at twelve, and you have time for two.

*tmp count seen = 0
*goto queue

*scene queue
*if seen >= 2
    *goto noon
*endif
> The man with the carrier bag of letters
    *once
    *set: seen += 1
    The council believes that he is dead. He has been in to show them several times. They have stopped his rates, which he doesn't mind, but they keep sending his wife a bereavement counsellor, and she has started to look forward to it.

    *if random(20) + INT >= 59
        You find that there is no procedure for bringing him back but a very simple one for registering a birth. He is now four days old and gets free milk.
        *effects: INT+1
    *else
        You write a stiff letter on his behalf. The council replies that it is sorry for your loss.
        *effects: HAP-1
    *endif
    *goto queue
> The woman who has kept her coat buttoned
    *once
    *set: seen += 1
    It's about a street lamp. It's about how, if a person wanted to get on the housing list, on her own, with two children, whether a letter would have to come to the house. It's mainly about the street lamp.

    You say that letters about street lamps can be collected from the town hall, by hand, and that you will be needing her to come in about this one quite often. It takes five months. You see her afterwards at a bus stop across town, in a different coat, undone, and she looks straight through you, as agreed.
    *effects: HAP+2, VIT-1
    *remember Did something about a street lamp
    *goto queue
> Audrey Garlick, with a list
    *once
    *requires: !garlick_gone
    *set: seen += 1
    {garlick} has twenty-three items, and has numbered them in order of how sorry she is to have to raise them. {if feuding}Twenty are about you. She refers to you throughout as "a certain householder", and asks what you, as her councillor, propose to do. You undertake to write to yourself in the strongest terms.{elseif garlick_prize = licked}The last is that her salt swan was tampered with, before the judging, when you were both small, and that the file should be reopened. You say you will look into it. Your mouth has filled with the taste.{else}Item twelve is the tone of the ducks.{endif}
    *effects: WIL-1, HAP-1
    *goto queue
> Let them wait a minute, and eat your sandwich
    *once
    *set: seen += 1
    You eat it behind the coats, under a peg with a picture of a snail on it. Through the door you hear them get talking. By the time you come out, one of them has gone off quite satisfied with something another one told him.
    *effects: VIT+1, WIL-1
    *goto queue

*scene noon
The caretaker starts putting chairs on tables, including yours. On the way out you pass Stanley Pickstock, whom you beat, and who holds a surgery of his own in the porch, unofficially, for people who want a second opinion.
