---
id: mine_town_file
title: Ollerwich, Future Of
age: 47-57
weight: 100
requires: job = miner
---
*use
    job, mine_stood, money, born
    convicted
*enduse
*declare
    enum mine_file { lost, published, sent }
*enddeclare

London wants a file, and it isn't where it should be. This is the fifth time they've asked in sixty years. You take it as a challenge, and after a fortnight you find it, in Lighthouses, behind the shelf.

It is called OLLERWICH, FUTURE OF, and it is not thick.

A man came up for the afternoon, before you were born. He found that the town could be made safe for about the price of a destroyer, or let go for nothing. He recommends letting go. No new school, no new drains, the trains to stop gradually. {if born = prefab}There is a list of houses likely to fall in first, and the one you were born in has a tick by it.{else}He adds that he had a very fair lunch.{endif} It needs only a minister's initials, and it has never had them, because every time it's sent for it cannot be found.{if played:parveen_order} Parveen's Order was only a plan, and could be put in a drawer. This is the one that stops the money.{endif}

Inside the back cover is a column of pencil, in four different hands.

_Moved to Bees. J. Shufflebotham._\
_Moved to Malta. T. Openshaw._\
_They are looking in Malta. Moved to Rabies. T. Openshaw's lad._\
_Lighthouses. Whoever you are, it's your turn._

{if mine_stood = went_up}You have not been asked to join anything since the strike.{elseif mine_stood = stayed_down}Two of those hands dealt you cards in the stay-down, and never said a word.{else}There is a stub of pencil, on a string.{endif}

> Lose it again
    You give it an hour's real thought and put it in Ministers' Promises, where nobody has ever gone back for anything. You sign the cover. Then you report a nil return, and lose your finder's bonus for the year.

    In the canteen old Openshaw's lad, who is sixty-four, looks at the pencil on your thumb and moves the sauce to where you can reach it.
    *set: mine_file = lost
    *set: money -= 1
    *effects: HAP+2, CHA+2, INT-1
    *remember Mislaid the order for the end of Ollerwich
> Take it up in your snap tin and give it to the newspaper
    People have a right to know. The _Ollerwich Packet_ runs it on page one, and the town is deeply hurt, chiefly by how short it is. There is a march. There are, within two years, some drains.

    You are suspended for six months under an Act you had to fetch for them yourself.

    *if convicted
        With your record it is made twelve, and the _Packet_ calls you "a source close to the Reading Room".
        *set: money -= 1
    *endif
    *set: mine_file = published, money -= 2
    *effects: WIL+3, HAP-2
    *remember Smuggled the town's death warrant out in a lunch tin
> Send it to London, as requested
    Sixty years of hiding, and the trains have stopped anyway. Let somebody look at it and say yes or no. You rub out the pencil, so that no one gets into trouble, and put it in the bag.

    {if convicted}You would be made Deputy for it, but Deputies are vetted, and it goes to the lad who held the ladder.{else}You are made Deputy, for diligence.{endif} The file is back in five weeks with a slip on it: they had wanted Ollerton.

    But it has been photocopied now.
    *set: mine_file = sent
    *if !convicted
        *set: money += 1
    *endif
    *effects: WIL-1, HAP-3
    *remember Found the file that four miners had lost
