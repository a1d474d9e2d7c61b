---
id: odd_security_question
title: For Your Security
age: 78-92
weight: 15
requires: odd_lot = 3 || birth_temper = watcher
requires: gail_dead
---
*use
    gail_dead
    odd_lot, born, birth_temper
*enduse

Before the bank can tell you how much of your money it has, a girl called Kayleigh-Ann needs to take you through security. She just needs your place of birth.

You tell her: {if born = jackers}four inches above Jubilee Street{elseif born = brunlows}the warm room{elseif born = boat}Various{elseif born = pub}over the public bar, to a full house{elseif born = chippy}on the potatoes{else}the pavement{endif}.

That isn't what she has got. Can she try you on your first pet? Your favourite teacher? She is so sorry. Is there anybody she could speak to who was there at the time?

There was Mum, and Dad, and Nan. There was Gail.

"Anybody at all," says Kayleigh-Ann. "Just so I know that you're you."

> Offer to tell her something that only you would know
    *effects: HAP+3, INT-1
    You tell her what Dad's overcoat smelled of. You tell her the noise Mum made through her nose when she was counting words, and which of Nan's teeth it was that she took out to eat toffee. You tell her that when you were new you {if birth_temper = roarer}roared{elseif birth_temper = watcher}stared{else}grabbed{endif}, and that it was brought up at every meal for fifty years, and you would give a good deal to hear it brought up now.

    There is some typing.

    "I've put _passed_," she says. "What was the overcoat again?"
> Agree that you may not be
    *effects: HAP+1, WIL-1, INT-1
    You say that you have had your doubts for some time. Hardly any of the parts are original.

    She asks what you would like her to do about the account. You say that she had better leave it for whoever it is; and you go and sit in that person's garden, and eat their biscuits, with a holiday feeling that lasts until dusk.
> Ask her to prove that she is the bank
    *effects: WIL+1, CHA-1, HAP+1
    She can't. You ask for her mother's maiden name, and she has given it to you before she can stop herself. You say that it isn't what you have got, and that you are so sorry.
