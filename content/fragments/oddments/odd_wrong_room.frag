---
id: odd_wrong_room
title: Half Past Four
age: 90+
weight: 15
*requires: !(partner = tadek || partner = bernie || partner = lal)
topics: dementia
---
*use
    partner, dead_man
*enduse

You wake, and it's the wrong room. The window is on the wrong side. There are somebody's old hands on the blanket, and you've got school in the morning, and nobody has come to say why you have been left here.

You call for your mum. The voice is horrible.

It lasts about a minute. Then the wardrobe is your wardrobe, and it all comes back, in order: who is dead, and how long.

> Tell someone in the morning
    The nurse says it may be a water infection, or it may be the start of something. She doesn't pretend to know. She leaves a lamp, and a card to stand by it in your own writing: _You are {age.words}. This is your room. You have had a life and it is all right._
    *effects: HAP+1, WIL-1
> Keep it to yourself
    You say your name and address until it gets light. {if dead_man = looked}You clean your glasses and put them on, as Mr Yarwood had his, to be ready.{endif}

    What you can't tell anybody is that for that one minute she was only downstairs.
    *effects: WIL+2, HAP-2
