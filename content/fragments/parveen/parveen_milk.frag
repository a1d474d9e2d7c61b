---
id: parveen_milk
title: The Milk Question
age: 6-8
kind: milestone
requires: friend_lot = 2
requires: chance(40) || age = 8
---
*use
    friend_lot, parveen_role
*enduse
*declare
    character parveen { name: Parveen Akhtar, pronouns: she_her, role: "top of your class", gone: parveen_gone }
*enddeclare

"One," says {parveen}, "they leave it by the radiator. Two, it's got a lid of skin. Three, it's meant to be _for_ us. And B."

She has got you in the Wendy house, and is standing between you and the door, eating an apple as if it had insulted her. She can already do joined-up. She has been moved up a reading book so many times that she is now on the caretaker's newspaper.

It is about the school milk. From tomorrow nobody is going to drink it until it is kept somewhere cold. She has told the whole class, and the whole class has agreed, because it was the quickest way to get out of the Wendy house.

"I need a deputy," she says. "You don't have to do anything. You stand a bit behind me and go 'Yeah.'"

> Go "Yeah"
    At eleven o'clock twenty-nine children look at Miss Orrell, look at Parveen, and drink their milk.

    That leaves two of you. You are told that you will sit there until it is finished. You sit through dinner. You sit through Nature. The milk separates, and then, towards three, begins to move about a little.

    "We are winning," says Parveen.

    "Yeah," you say.

    On the ninth day the crate is put in the porch, where it freezes. She calls a meeting about that.
    *set: parveen_role = deputy
    *effects: WIL+2, VIT-1
    *remember Came out on strike over warm milk
> Say that you like it warm
    She stops chewing. Nobody has ever disagreed with her; they have only ever cried.

    "Why?"

    You say that it is like it has just come out of the cow. She says that this is disgusting, and you say that it's where it is from, and she says that's not the _point_, and you say what is, then, and she goes back to the beginning to find out.

    It lasts until home time, and along Pump Street, and for some minutes through your letterbox. Next morning she is waiting at the gate with four more reasons and half a paratha, for you, to keep your strength up.
    *set: parveen_role = opposition
    *effects: INT+2, CHA-1, HAP-1
> Ask what the deputy gets
    "Justice," says Parveen. You wait. "And my crusts."

    You hold out for the crusts and a go of her four-colour biro. When the strike collapses, at one minute past eleven, it is you who goes to see Miss Orrell and comes back with an offer: the crate to be moved a yard to the left, and no reprisals. Parveen calls you a traitor, and asks what time you can start tomorrow.
    *set: parveen_role = deputy
    *effects: CHA+2, WIL-2
