---
id: childhood_wrong_change
title: And Four Makes Five
age: 7-11
weight: 30
---
*use
    born
*enduse
*declare
    enum wrong_change { returned, spent }
*enddeclare

{if born = chippy}Once a month you are sent, in a balaclava, to buy a small chips from the other chip shop, so that the family can go through them under a good light.{elseif born = brunlows}You are not allowed chips, so you buy them on the way back from piano, and eat them in a hedge.{else}You are sent for the chips on a Friday, with the money inside your mitten.{endif} Tonight the queue is out of the door and there is a new girl on the till, with a burn on her wrist, saying sorry to everybody.

You give her a coin. She gives you the chips. Then she takes your hand, turns it over, and counts into it the change from a five-pound note.

You get as far as the lamp post. It is more money than you have ever held. It's still warm from being near the pies.

> Go back in
    You have to queue again. When you get to the front and explain, the owner comes out from behind the fryer, counts it twice, and tells the girl in front of the whole shop that it has taken a child to do her job for her. She goes red right down into her overall.

    He gives you a pickled egg, for honesty. The girl looks at you. You eat the egg on the way home, all of it, though it goes on and on.
    *set: wrong_change = returned
    *effects: WIL+3, HAP-2
    *remember Took back the wrong change, and got an egg
> Keep walking
    It turns out to be hard work. You can't buy anything that would be seen, so it all has to be eaten. It takes three weeks, in four different sweetshops, and by the end you are buying sherbet for children you don't like, just to be shot of it. You have never been so popular or had so many ulcers.

    The next time you go for chips there is a different new girl.
    *set: wrong_change = spent
    *effects: HAP+2, CHA+2, VIT-2, WIL-1
    *remember Ate the change from a five-pound note
