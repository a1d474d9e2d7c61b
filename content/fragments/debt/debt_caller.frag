---
id: debt_caller
title: Said Roof
age: 72-82
requires: played:debt_book
weight: 70
---
*use
    debt_legacy, debt_reason, debt_friend, money, home
*enduse

There is a girl of about twenty {if home = almshouse}in the visitors' chair{else}on your step{endif}, in a supermarket fleece. She has heard that since Mr Sunday died you are who people go to.

{if debt_legacy = burned}You say that you burned his book. She says yes, her nan told her, that's why she thought you'd be reasonable.{elseif debt_legacy = collected}She is keeping her eyes on your overcoat, and has brought her own pen.{else}She has brought one of your cards, as a reference. It was her grandad's.{endif}

She has tried the ones on her phone, and they want it back four times over by a week on Friday. It is three hundred pounds. It's for a course, she says. She says it looking at the skirting board, and you wait, as you were once waited for, and it is her dad's glasses. He has been holding them together with a plaster and pretending he has gone off reading.

"He's not to know," she says. "I'm going to say they were handed in."

{if debt_reason = tools}You say that he'll know. You say he will tell her they're the very ones.{elseif debt_reason = teeth}You tell her it is better to say he won them.{else}You went down those stairs once with your pride and no money, and your mother ate soup for five months.{endif} The money is in the tea caddy. It was for your funeral, the ham part.

> Lend it, and ask when her birthday is
    *set: money -= 1
    The fourth of October. You write it on the back of the gas bill.

    "When do I pay it back?"

    You hear it coming up your throat in Vic's very accent. "Oh, I shouldn't like you to worry about that."

    She comes round with ten pounds the next Friday, and you find that you have nowhere to put it just now; but there is a bulb gone on the landing. {if debt_friend}It turns out that she has never played dominoes.{else}She stays for twenty minutes. You have been wrong about one or two things, you think, and it is too late to go up and say so.{endif}
    *effects: HAP+3, WIL-2
    *remember Made one small loan, for a good reason
> Give it to her outright, and tell her not to come back
    *set: money -= 1
    She thinks it is a trick. You have to put it in writing, and then push her.

    You see her now and then, on the tills. She gives you the same smile as everyone, and asks if you need a bag. She has no idea when she last thought about you. It was quite expensive, and you go to her till on purpose to admire it.
    *effects: WIL+2, HAP+1, CHA-1
> Go with her to the optician's and be old at them
    *if random(20) + CHA >= 58
        You take a chair in the middle of the shop and begin to tell it about your feet. In fifty minutes the manager discovers a scheme.
        *effects: CHA+2, HAP+1, VIT-1
    *else
        The manager is unmoved, and while you are there he tests your eyes. It comes to five hundred pounds for the two pairs. On the way home you see that the town has a great many more edges than you had thought.
        *set: money -= 1
        *effects: CHA-2, INT+1
    *endif
