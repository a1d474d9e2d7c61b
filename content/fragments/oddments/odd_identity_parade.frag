---
id: odd_identity_parade
title: Roughly Like Someone
age: 22-36
requires: odd_lot = 3 && !sergeant_gone
---
*use
    odd_lot, sergeant_gone
    character sergeant
*enduse

{sergeant}, of the police, stops you outside the butcher's and asks if you would like to earn a pound by looking roughly like someone.

There are seven of you in the yard behind the station, and it is a shock. You had always thought of your face as a personal matter. Here is the whole batch: the same forehead, the same air of having come about something else. One of them has made a real success of your hair.

The witness is an elderly man who has been sold a tortoise that was a pasty. He goes down the line twice and stops in front of you.

"It wasn't this one," he says. "This one hasn't the drive."

> Say that you could if you wanted to
    "Could what?" says Bligh.

    You are there until six. The real one, number two, gives you a look of fellow feeling on the way to the cells, and says it's mostly confidence.
    *effects: WIL+2, CHA-1
> Take the other five for a drink
    You all order the same thing and all say "No, after you." It turns out that every one of you has been told you would be quite striking if you made an effort. You swear to meet every year, and, being who you are, none of you gets round to it.
    *effects: HAP+2, WIL-1
    *remember Met six people with the same face
