---
id: childhood_dead_man
title: Mr Yarwood Is at Home
age: 5-9
weight: 30
---
*use
    character mother
    mother_gone
*enduse
*declare
    enum dead_man { looked, stayed_out }
*enddeclare

Old Mr Yarwood has died, and people are going round to see him, which they never did before.{if !mother_gone} {mother} has brought a plate of something under a cloth, and you.{endif}

He is in the front room. The door is open about as wide as a cat. Through it you can see one end of a long box on two kitchen chairs, with a folded newspaper under one chair leg to stop him sliding.

"You can go in if you want, chuck," says Mrs Yarwood. "He's only lying there."

> Go in and look
    You have to stand on the pouffe. He is the colour of a candle and somebody has parted his hair on the wrong side. He has his glasses on.

    This needs thinking about. His eyes are shut, so it can't be for now. It must be for when he gets there. But there is a big thumbprint in the middle of the left one, and he won't be able to see a thing.

    You take them off, breathe on them, rub them on your jumper and hook them back, one cold ear and then the other. When you turn round the undertaker, a lady in a top hat, is standing in the corner, where she has been all along.

    "Thank you," she says. "I missed that."
    *set: dead_man = looked
    *effects: WIL+2, INT+1, HAP-2
    *remember Cleaned a dead man's glasses
> Stay in the passage with the coats
    You sit on the stairs. People come out saying he looks well, and that it was nice to leave his glasses on.

    After a while Mrs Yarwood comes and sits on the stair below, with the whole plate of ham. "I don't care for it in there either," she says. Nobody has come to look at _her_. She tells you that he kept his toenail clippings in a tobacco tin, and that he once walked to Wales because she'd said she liked a jug. You don't know what to say, so you keep passing the mustard.

    "You're the only one who's talked any sense," she says.
    *set: dead_man = stayed_out
    *effects: CHA+2, HAP+1, WIL-2
    *remember Sat on the stairs with Mrs Yarwood and the ham
