---
id: mum_nans_instruction
title: Trumps
age: 13-19
kind: milestone
requires: !nan_gone && (chance(25) || age = 19)
---
*use
    born, nan_gone, nans_tin, dead_man
    character nan
    birth_temper
*enduse

*declare
    enum mum_nans_cards { buried, kept, confessed }
*enddeclare

*if born = boat
    {nan} has been given until the weekend, and has had the boat stopped, as she will not die in Staffordshire. Everybody else has been put off on the towpath to look for dandelions.
*elseif born = brunlows
    {nan} is dying in the best bedroom at Halite Lodge, under a portrait of the man who docked her pay. She has rung the bell until the nurse gave notice, and now she has you to herself.
*elseif born = pub
    {nan} has been given until the weekend, and the public bar has Sunday at three to one. She has sent Dad down to put a pound on Tuesday, and the rest of them to see that he does.
*elseif born = chippy
    {nan} has been given until the weekend, and has waited for the Friday rush, when nobody can be spared to sit with her but you. The smell of vinegar comes up through the lino.
*elseif born = prefab
    The walls of the prefab being what they are, {nan} heard the doctor give her until the weekend, and called out that she would see. Now she has had the wireless turned up, so as to talk.
*else
    {nan} has been given until the weekend, and has sent everybody else out to look for a hot-water bottle that she is lying on.
*endif

"Under the pillow," she says.

It is her whist cards, in their elastic band. She has won the Tuesday drive at the Packers' Welfare for twenty-six years running, and has had, by her own reckoning, ninety chickens out of it.

"Feel the backs."

You run your thumb over the top one. There is a pinprick in the corner. The next has two. The queen of spades is like a nutmeg grater.

"Thirty-one years of salt took the skin off my fingers," says Nan. "I can feel a flea's pulse. It'd have been a sin not to." She gets her breath. "Now, Ida Crimes will be round before I'm cold, wanting a keepsake, and she'll ask for those. They go in the box with me. You see to it. Fail the dead, wet the bed."

{if nans_tin = kept_quiet}"I'm asking you because you can keep your trap shut. Four bricks along. I've not forgotten."{elseif nans_tin = told}"I'd have asked somebody discreet, but you were nearest. _Who's Aubrey._ With salmon on the table."{elseif born = brunlows}"You're half Brunlow, so you'll know how to bury evidence."{elseif born = pub}"You owe me for that sweepstake. All I went through, and you couldn't weigh what you were told."{else}"I'm asking you because you've a face like a plate. Nobody'd think there was anything behind it."{endif}

*set: nan_gone
She dies on the Tuesday, at about the time they would be cutting for partners. On Wednesday Mrs Crimes is on the step in a black hat, saying that she doesn't want anything valuable.

> Put them in the coffin
    *set: mum_nans_cards = buried
    *effects: WIL+2, HAP-1
    You tell Mrs Crimes they have been mislaid, and get two minutes alone in the front room. {if dead_man = looked}You have seen Mr Yarwood, so you know that they don't move.{endif} The obvious place is up her sleeve.

    There is an ace there already.
    *remember Buried Nan with her marked cards
> Tell Mrs Crimes what you think of people who come round for keepsakes
    *requires: birth_temper = roarer
    *set: mum_nans_cards = buried
    *effects: WIL+2, CHA-2
    You had only meant to say no. It is heard at the gasworks. Mrs Crimes lets you finish, and then puts her handkerchief to her mouth.

    "Oh, do it again," she says. "It's her to the life."

    The cards go in the coffin, and for years old women provoke you in shops.
    *remember Saw off a mourner, in Nan's own voice
> Say nothing, and watch what Mrs Crimes does with her hands
    *requires: birth_temper = watcher
    *set: mum_nans_cards = kept
    *effects: INT+2, HAP-1
    You fetch the pack and put it on the hall table. She doesn't pick it up. Her thumb goes out, by itself, to the corner of the top card, and her lips say _nine of clubs_.

    She sees you see. "I'll have a vase," she says. By then the lid is on, so the cards stay with you, and you learn them under the blankets.
    *remember Kept Nan's marked cards, and somebody else's secret
> Keep them
    *set: mum_nans_cards = kept
    *effects: INT+2, WIL-2
    You buy a new pack, rub it with a kipper, and bury that. The real ones you learn in bed, in the dark, a suit a week.

    For about a year you are careful not to drink anything after six o'clock.
    *remember Kept Nan's marked cards, against orders
> Give them to Mrs Crimes, and tell her
    *set: mum_nans_cards = confessed
    *effects: CHA+1, HAP+1, WIL-1
    She hears you out. Then she takes off one glove and deals the top five face down on the hall table, naming each.

    "We could all read them, love. It's how we knew what to throw away." She puts the band back on. "She'd a lad to feed and she'd not take charity. And then it was a matter of how do you stop."
    *remember Found out how Nan won ninety chickens
