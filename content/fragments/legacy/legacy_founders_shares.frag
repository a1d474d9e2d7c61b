---
id: legacy_founders_shares
title: Overleaf
age: 46-58
weight: 150
requires: born = brunlows
---
*use
    born, money, dads_level, birth_temper, legacy_kept
    place works
*enduse

The solicitor is the son of the one who came to your birth, and has the same briefcase. He asks whether you have ever had occasion to look at the back of the Founder's Shares.

You have not. The certificate has been in a frame. {if birth_temper = grabber}Industry is still missing the foot you tore off her.{elseif birth_temper = watcher}You have always had a feeling about the back of it.{else}You were shouting at the time it was presented.{endif}

It seems that old Josiah Brunlow, towards the end, had a bad night. In the morning he added a clause. So long as the works should pump, the Founder's Shares would draw the first and fattest dividend; and when it stopped, the holder would _make good, in person, any hearth in Ollerwich that I have put out of true, upon being asked_.

{works} has stopped. Somebody at the library has found the will. There have so far been eight hundred and seventy askings, and the solicitor has them outside in a van.

"It's almost certainly unenforceable," he says. "I should enjoy not enforcing it. Or you could simply disclaim; the shares are worth nothing. It's only that you have had the dividends."

You have. You had them as shoes, and orthodontics, and never once as a thing that came out of somebody's floor.

> Sell what is left and pay out
    *set: money -= 2
    *effects: WIL+2, HAP+1
    The portraits go, and the fish kettles, and the land on either side of the drive. Divided by eight hundred and seventy, five generations of Brunlows come to about the cost of a hearthrug.

    Nobody thanks you. But some weeks later, in the butcher's, the man says, "Who's next?" and looks straight at you, and it is actually your turn. All your life you have been served first, in silence.
    *remember Paid the town back, at a hearthrug a head
> Take it literally, and buy a trowel
    *effects: VIT-3, CHA+3, HAP+1
    It says _in person_. You do two a week. {if dads_level = learned}Dad taught you to read a room with your knees, and you now spend a good deal of time on them.{else}The first dozen have to be done again by somebody competent.{endif}

    People ask their friends round to see a Brunlow on all fours. They stand behind you, with their tea, telling you what your grandfather did to their grandfather's lungs. Somewhere in the third year a woman in Pan Yard gets to the end of all that, and there is a pause, and she asks if you take sugar.

    By the time you have done the last one, the first has gone again.
    *set: legacy_kept
    *remember Relaid eight hundred and seventy hearths, by hand
> Let him enjoy himself
    *set: money += 1
    *effects: INT+1, CHA-3, HAP-1
    He proves in a morning that a hearth cannot be out of true if the whole town is, there being nothing for it to be out of true _with_. The judge calls it elegant. You are awarded costs.

    The van's contents are yours to dispose of. You mean to burn them, but you make the mistake of reading one, and they are all so polite. They are in the spare room. You have got into the way of not needing anything from there.
    *remember Beat the founder's will in court
