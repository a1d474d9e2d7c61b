---
id: odd_telephone_fraud
title: The Security Department
age: 68-86
requires: odd_lot = 1
---
*use
    odd_lot, money, coin_trick
*enduse

A young man named Jason rings from the security department of your bank. He does not say which bank. There has been suspicious activity, and you must move all your money at once to a safe place, which he has ready.

It is a wet afternoon and the radio has gone over to golf.

{if coin_trick = exposed}You stood up at a birthday party once and shouted that it was in his other hand, and you have never been able to leave these things alone.{elseif coin_trick = learned}A conjuror once showed you how it is done, and you can hear that the boy is rushing the patter.{else}You can hear a lot of other Jasons behind him.{endif}

> Go and look for your card
    You take him with you. You try the sideboard, describing what is in it. You read him a long number, and when he has got it all down you say no, that's the boiler. At ten past four you put him on the draining board while you have a boiled egg, and when you pick him up he is still there, breathing.

    At five he says, in a different accent, "Do you even have any money?"

    {if money >= 7}"Pots," you say. "Now, where had we got to?"{else}You tell him how much. There is a silence. He asks if you have looked into what you might be entitled to, and gives you a number, and it turns out to be a real one.{endif}
    *effects: HAP+2, VIT-1
    *remember Kept a swindler on the line for three hours
> Tell him where he's going wrong
    You say that no bank has ever sounded pleased to get through to you. He should keep you waiting, and then ask why you've rung. He says that they have to stick to the script. You say that's no way to get on, and have him try it again, bored.

    He is a quick learner. You put down the phone with a warm feeling, and are halfway to the kettle when it dawns on you what you have done to the other pensioners.
    *effects: CHA+1, HAP-1, INT-1
> Ask if his mother knows
    "She thinks I'm at the gas board," says Jason.

    Neither of you says anything. Then he says that he has to go, there's a supervisor. He rings again at Christmas, from the security department, and you both go through it for form's sake.
    *effects: WIL+1, HAP+1
