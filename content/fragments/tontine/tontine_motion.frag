---
id: tontine_motion
title: A Motion
age: 74-84
requires: tontine_left >= 4
weight: 60
---
*use
    tontine_left
    tontine_keen
    tontine_sheila
    money
    tontine_cyril
*enduse

Enid Lowe has something to say, and has written it on her hand.

She would like to wind up the Penny Club and share it out. It needs everybody to agree. She knows it's not in the spirit. But her grandson has a little girl who needs an operation that they only do in America, and Enid has been to see her own doctor, and she is not going to win.

The dinner is held in a corner of the snug now. {if tontine_cyril = kept}The man you all call Norman says that of course he agrees, he would agree to anything, he hardly feels he should have a vote.{elseif tontine_left >= 7}Those who could not be got out of bed have sent their proxies, and are in favour.{else}It doesn't even need the big table.{endif} Sheila Dutton looks at the ceiling and says she'll not be the one to stop it. Mavis Spruce, who has been at death's door so long that she has her post sent there, says that she would love to, but she has been advised against sudden changes.

It is to be a secret ballot, in the ashtray. So Mavis will sink it whatever you do, and nobody need ever know what you put.

> Vote to share
    There is one vote against. Everybody looks at Mavis, who asks for a window to be opened, and then for it to be shut.

    "Well, it was only an idea," says Enid, and goes to wash her hand.
    *effects: HAP-1, CHA+1
> Vote to go on; you have not eaten all that bran for nothing
    There is one vote against.

    Mavis has voted to share. She had been looking forward to surprising everybody. They all turn and look at her with loathing, and she opens her mouth, and looks round the table, and gets as far as you.
    *set: tontine_sheila -= 1
    *if !tontine_keen
        *set: tontine_keen
    *endif
    *effects: WIL+1, HAP-4
    *remember Cast the one vote against Enid Lowe
> Put your own chequebook in the ashtray
    *set: money -= 2, tontine_sheila += 2
    {if money >= 3}It is a good deal of what you have.{else}There is so little behind it that it is really only a gesture, but you sign it, and sell the clock.{endif} There is a nasty pause. Then Sheila says, "Oh, for crying out loud," and gets out hers, which is the big kind, with three to a page; and after that it becomes competitive.

    The little girl sends each of you a drawing of an aeroplane. The motion is never put.
    *effects: HAP+2, CHA+2
    *remember Helped send Enid Lowe's great-granddaughter to America

Enid doesn't see another dinner, and it is a hard winter all round. {if tontine_cyril = kept}Cyril is buried as himself, to the confusion of the wreaths. {endif}By spring there is Sheila, and there is Mavis, and there is you.
*set: tontine_left = 3
