---
id: end_faith_backward
title: Go On, I'll Catch You Up
kind: ending
age: 55+
requires: faith = devout || faith = doubting || faith_pan
weight: 30
---
*use
    bargain
    born
    children
    faith
    faith_pan
    faith_pipe
    pastor_gone
    character pastor
*enduse

They have put you facing the window, for the view, and you have had to ask three different people to turn the bed round. The third knows the chapel, and does it without a word. Now you have your back to whatever is coming, which is correct.

{if faith = devout}You are not worried. You have been told that it is very nice, and you expect it is; it's just that you had got used to this.{elseif faith = doubting}You had hoped to have a firm view by now. It is still about sixty-forty, and you can't remember which way.{else}You don't believe a word of it, but you would not like to be found facing the front.{endif}

*if !pastor_gone
    {pastor} has been, with soup. He asked you to let him know, if there was any way at all, even just a knock.
*elseif faith_pan
    You have left instructions about the pan. Somebody you hardly know brought you a bowl from it yesterday, so you must be on the list.
*else
    You could do with some of Enoch Tuke's terrible soup.
*endif

On the locker is the tea trolley's best effort, on a saucer. {if bargain = kept}It is a pink wafer. You kept your side of that for a lifetime, for a cat, and you are not going to be caught out in the last ten minutes. You intend to bring it up.{elseif bargain = broke}It is a pink wafer. So He did see. You have to admire the patience.{else}It is a fig roll, and can wait.{endif}

From here you get the whole thing. It is all on fire, of course, it always was, but you can make out a surprising amount. {if born = boat}There is the boat, with the chimney going.{elseif born = chippy}There is the shop, with the fryers just lit.{elseif born = pub}There is the pub, with the chairs up.{elseif born = brunlows}There is the villa, with one bar of the fire on.{elseif born = prefab}There is the house that went down the hole, which you never saw, with its door open.{else}There is the yard, and the great jack under its tarpaulin.{endif} {if faith_pipe = left}There is somebody under a floor with a pin.{elseif faith_pipe = mended}There is half a roof.{endif} {if children}There is a little girl, arguing.{endif} There are all the people, going in and out of shops.

Someone ahead of you is saying to come along now.

In a minute.

*die A long illness, facing backwards, as the chapel recommends
