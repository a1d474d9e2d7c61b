---
id: odd_not_brian
title: You Have Four New Messages
age: 50-64
requires: odd_lot = 1
---
*use
    odd_lot
*enduse

"Brian, it's Marjorie. I've thought it over and the answer's yes."

"Brian, it's Marjorie again. I don't want you to think it's because of the caravan."

"It's Marjorie. I can see why you'd want to make me wait. I made you wait eight years."

"Well, that's clear enough. I shan't ring again. I'll be at the garden centre on Saturday, by the ponds, but I'd have been there anyway."

You are not Brian. She has withheld her number.

> Go to the garden centre
    There is one woman by the ponds, in a new blouse. You explain. She has you say the number, and it is the seven; she has always done her sevens like ones. She gets out her phone and looks at it.

    "The thing is," she says, "I've been so _relieved_ since Thursday."

    You have a scone together. She doesn't ring him while you're there.
    *effects: CHA+2, HAP-1
> Record a new greeting
    "This is not Brian," it says. "Marjorie, if that's you, he hasn't heard any of it. Check the number."

    You leave it on for two years. It is heard by your dentist, your bank and everyone you know, and they all ask, whenever they ring, if there is any news.
    *effects: HAP+1, CHA-1
    *remember Was not Brian
