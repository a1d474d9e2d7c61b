---
id: odd_stickers
title: Red Dots
age: 80-96
---
*use
    children
    child_gone
*enduse

You drop a pill, and while you are down there you see that there is a red sticker on the underside of the table.

There is a green one under the clock. You go round the whole place on your hands and knees, and it takes until dark, and nearly everything you own has been spoken for. Red has gone for the furniture. Green likes silver. There is a yellow, who has put in only for the biscuit barrel and the picture of the cow, and you feel warmly towards yellow.

It must have been done on your birthday, while you were being shown the cake. {if children && !child_gone}It won't be Josie, who would have served notice.{else}You had wondered why so many second cousins came.{endif}

Nobody has put anything on the chair you sit in. You are hurt on its behalf.

> Move them all round
    You do a few every day, as a hobby. Red now stands to get the commode and the jigsaws. Green has the contents of the shed. You buy a packet of blue ones, and put those on everything really good, and at Christmas you have the pleasure of watching a nephew by marriage tip up a vase and look slowly round the room for blue.
    *effects: HAP+1, CHA-2
> Make them take it all now
    You ring round and say Saturday, and to bring a van. They protest, and bring a van. By four o'clock you have a bed, the chair, a kettle and an echo, and they are standing in the road with your sideboard, unable to look at one another.

    It is like being twenty. You can hear yourself chew. Yellow turns out to be a shy girl of fifteen, who only wanted the cow because you once told her its name, and she comes back on Sunday with it, on loan.
    *effects: HAP-1, WIL+1, CHA+1
    *remember Gave away the furniture while still using it
> Put one on your forehead, and wait to see who notices
    You choose red. You wear it all through Sunday tea, passing things. Nobody says a word, but a large man called Geoffrey gets slowly worse and worse, and at last goes out to look at his car.

    He comes the following week, unasked, and does your gutters; and goes on coming. He seems to think it is binding.
    *effects: HAP+1, VIT+2, WIL-1
