---
id: childhood_bargain
title: Terms
age: 5-9
weight: 30
---
*use
    bargain
*enduse

Admiral has been missing for five days. He is not your cat. He is nobody's, and has four dinners, but he once slept on your leg until it went dead, and you feel responsible.

You have tried calling, and you have tried a kipper on a string. That leaves God, whom you know slightly from assembly. You kneel down behind the dustbins and ask nicely. Nothing happens. It comes to you that He probably gets asked nicely all day.

You offer sprouts. Even you can hear how that sounds.

"Pink wafers," you say. "For ever."

A lid shifts. Admiral walks along the top of the wall, fatter than when he left, smelling of somebody's airing cupboard. It has taken about four seconds. You can't help feeling you could have got him for custard creams.

On Saturday there is a birthday party, and the plate comes round. They have been arranged like a log cabin.

> Pass the plate on
    "Don't you like them, love?"

    "I _love_ them," you say, and your voice goes. The birthday girl's mother gives you a plain digestive and keeps an eye on you for the rest of the afternoon.

    Going home you meet Admiral, and tell him what he cost. He is sick by a drainpipe.
    *set: bargain = kept
    *effects: WIL+2, HAP-2
    *remember Gave up pink wafers for life, in exchange for a cat
> Eat one under the table, where He can't see
    It tastes of pink, and of the roof of your mouth. You have three more, since the damage is done, and run all the way home to look at the cat.

    He is on the wall. He is there the next day too. He lives for another twelve years, and you check every morning.
    *set: bargain = broke
    *effects: HAP+2, WIL-3
    *remember Cheated God out of four pink wafers
