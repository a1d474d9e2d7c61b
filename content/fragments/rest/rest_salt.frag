---
id: rest_salt
title: White Goods
age: 69-78
requires: rest_member && !matron_gone && !queenie_gone && !played:rest_election
weight: 60
---
*use
    rest_member
    matron_gone
    queenie_gone
    rest_trade
    home
    wrong_change
    character matron
*enduse

{matron} has been on a course, and the salt cellars have gone. There is a poster of a heart wearing training shoes. In their place each table has a saucer of dried parsley, with a card saying _Why Not Try Me?_

These are people who packed salt, shovelled it and coughed it. There are four hundred million tons of it under the lawn. Old Mr Fitton eats one boiled egg under the new arrangements, puts down his spoon, and is found that afternoon licking the wall of the cellar.

Bags are looked into at the gate. But {if home = almshouse}you are allowed out on Wednesdays for your feet{else}you go home every night{endif}, and Queenie has noticed that your walking stick is hollow, or could be.

By Easter you are bringing in a pound a week. It goes round in folded betting slips, in hearing-aid cases, in the bishop of a chess set. Miss Adeyemi, who was a magistrate, takes hers off the back of her hand behind the mangle. The question arises of what you want for it.

> Charge what the market will bear
    *set: rest_trade = baron
    Nobody has any money, so it bears puddings. Then it bears the chair by the radiator, first go of the newspaper and a say in the television. By autumn you are sitting in the warm with three crumbles in front of you, and a retired headmaster is cutting your toenails.

    People have started laughing at your remarks slightly before the end.
    *effects: HAP+2, CHA-3
    *remember Ran the salt racket at Pickering's Rest
> Share it out level, with a mustard spoon
    *set: rest_trade = commons
    It takes an hour every Sunday, with eleven people breathing on your neck, and each of them privately believes that you favour the others. {if wrong_change = returned}You once walked back to a chip shop to return some change, and you recognise the sensation: cold feet and no thanks.{elseif wrong_change = spent}You once kept a chip shop's change and ate it in an afternoon, and you have been waiting sixty years for a chance to be this scrupulous.{endif}

    But when your stick rolls under the piano during an inspection, and rattles, four people have a fall at once.
    *effects: CHA+3, HAP-1, WIL+1
> Look at Mr Fitton's ankles, and have a word with the warden
    *set: rest_trade = informer
    They are coming over the tops of his slippers like dough. You name no names. You only say that if you were a warden, you might take an interest in chess.

    Mr Lovelady doesn't gloat. He shuts the door and tells you that he found the last one, Mrs Capper, on her kitchen floor, and that he had liked her. Then he gives you a sticker.

    Mr Fitton's ankles go down. He lives for years, and every day of them he asks who it was.
    *effects: INT+1, HAP-3, VIT+1
