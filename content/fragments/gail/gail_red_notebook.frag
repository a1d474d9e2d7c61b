---
id: gail_red_notebook
title: Brought Forward
age: 8-15
weight: 100
requires: kin_lot >= 2 && !sister_gone
---
*use
    kin_lot, sister_gone, gails_blame
    character sister
    birth_temper
*enduse

*declare
    enum gail_book { signed, disputed, forged }
*enddeclare

*if birth_temper = roarer
    You have just been given the last roast potato, to make you stop, when you see {sister} write something down under the table. It takes you three days to find where she keeps it. It is red, with a cloth spine, and each page is ruled down the middle: one side ME, the other your initial.
*elseif birth_temper = watcher
    You have known for a year that {sister} moves her lips when food is being served, and goes to bed early after birthdays. Tonight she has left it out. It is red, with a cloth spine, and each page is ruled down the middle: one side ME, the other your initial.
*else
    You are looking under {sister}'s mattress for something else when you find it. It is red, with a cloth spine. Each page is ruled down the middle, and one side is headed ME and the other has your initial.
*endif

_Roast potatoes, 2. Roast potatoes, 3._\
_Had measles in term. Had measles in holidays._\
_Told I was a big girl now. Carried._

It goes back to the week you were born; the early entries are in crayon. Everything has been given a value in points. {if gails_blame = let_her}The barometer has a page to itself, with a black border.{elseif gails_blame = owned_up}Under _Barometer_ she has allowed you fifty for owning up, less nine for the delay.{else}You have been charged four for having curlier eyelashes.{endif} At the foot of the latest page you are ahead by 3,106.

"It's not a secret," says Gail, from the door. "It's a record."

She sits down on the bed and takes the top off her pen. She isn't asking for it back, she explains. Not now. She would just like it agreed.

> Sign it
    *effects: CHA+2, WIL-2
    She blots your name and blots it again. She had been ready for anything but this.

    "You did have more potatoes," she says.

    You say that you know.

    That night she passes you the gravy before you ask. It goes in the book, but still.
    *set: gail_book = signed
    *remember Signed Gail's red notebook
> Run off with it
    *requires: birth_temper = grabber
    You get as far as the coal, and sit on it, and tear out the worst page and eat some. Gail waits outside until you have finished.

    She has a duplicate. But you have now, she points out, had more notebook; and you say that it was horrible and shouldn't count, and she says that is an interesting point, and fetches a cushion. You are at it for the whole of a wet half-term.
    *set: gail_book = disputed
    *effects: WIL+1, VIT-1
> Go through it line by line
    *effects: INT+2, HAP-1
    She had the bicycle new. She has had three more years of Christmases. She has never once worn a vest that somebody else has been in.

    It takes the whole of a wet half-term, with adjournments, and you get it down to 2,870. Gail has two spots of colour and is off her food. On the last evening she asks if you are sure that there is nothing else you want to query, and you see that it is the best holiday she has ever had.
    *set: gail_book = disputed
    *remember Disputed Gail's figures
> Agree to think about it, and come back with a matching pen
    *effects: INT+1, WIL+1, CHA-2
    You do her sevens, with the little bar. You don't take anything out. You add one line to her side, a long way back, where there is a gap: _Was liked best, 500._ Then you carry it forward through sixty pages.

    She never mentions it. But some days later you see her at the mirror, turning her head from side to side with a puzzled expression.
    *set: gail_book = forged
    *remember Cooked Gail's books
