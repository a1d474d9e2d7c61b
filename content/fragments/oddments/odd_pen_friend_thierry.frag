---
id: odd_pen_friend_thierry
title: Cher Ami
age: 12-16
requires: odd_lot = 2
---
*use
    odd_lot
*enduse

_Dear friend, I am called Thierry. I have thirteen years. I have a sister and a tortoise. Life is without meaning. What is your preferred sport? I attend your response with impatience._

The twinning committee has given one to everybody your age, like an injection. You send back that you like swimming and have a sister too.

_Dear friend, Thank you for your letter so interesting. We swim, and then? The tortoise is dead or asleep. I regard him for hours. My father says I must go outside but I have been. Do you love the pop music?_

> Try to cheer him up
    You send jokes, some toffee, and a list of things to look forward to, which you get up to six. It takes most of your Sundays. He goes through the list by return of post, disposing of each.

    In March there is a postcard. _The tortoise has moved. I do not know what to think._
    *effects: CHA+1, WIL+1, HAP-1
> Consider whether he has a point
    You go and look at the gasworks for an hour, and he has.

    You get a black polo neck. You reply to "Do you want gravy?" with a short laugh. It is the happiest winter of your life, and it is a real blow when Thierry writes to say that he has got a moped and it was all a mistake.
    *effects: INT+2, CHA-2, HAP+1
    *remember Despaired, by post, with a boy called Thierry
