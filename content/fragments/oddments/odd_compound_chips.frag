---
id: odd_compound_chips
title: With Interest
age: 70-88
requires: wrong_change = returned || wrong_change = spent
weight: 20
---
*use
    wrong_change
    money
*enduse

*if wrong_change = spent
    You wake at three in the morning, and it is the chip shop. It has been other things, at three in the morning, much worse things, but they have all worn smooth, and what is left at the bottom is a child being given change for a note and walking out with it, not too fast.

    You do the sum on the back of a prescription, at five per cent. Then you do it again, because it can't be that.

    The shop has been through several hands and now does mainly kebabs. You wait until the lad has finished shaving the meat, and explain.

    "I can't put it through, though," he says. "There's no button."

    > Insist
        *set: money -= 1
        He rings his uncle. In the end it goes through as ninety-four large chips, and he is not allowed to take the money without serving them. You stand at the door for the rest of the evening, handing them to passers-by, who ask what you are protesting about.

        You sleep until nine. The next night you wake at three, and it is a library book.
        *effects: HAP+1, WIL+1
        *remember Paid back the chip shop, with interest
    > Take that as a pardon, and have a small cone
        He gives you change for a twenty. You gave him a ten.

        You stand there, with the vinegar going up your nose. You walk out, not too fast.
        *effects: HAP+2, WIL-3
*else
    You have told it a good many times: how you were given too much change at the chip shop, as a tiny child, and walked all the way back with it in the rain. (It was from the lamp post, and dry.) You are telling it now, in the queue at the same counter, to a girl who has just been handed a note too many and has gone very still.

    "And what did you get?" she says.

    You say that is not the point. You got a pickled egg.

    "And did it, like, come back to you? In life?"

    She really wants to know. She has a baby in a pushchair and a hole in her shoe. The man has turned away to do the fish.

    > Say yes, in all sorts of ways
        She sighs and calls him over. He says, "Ta," and drops it in the till without looking, and she doesn't even get an egg.

        You follow her out and give her a note of your own, saying that she dropped it. She gives you that back too. You have created a monster.
        *effects: WIL+1, HAP-1
    > Go through your life, and tell her honestly
        It takes a moment. {if money >= 7}You have done well, but you can't trace any of it to the egg.{else}You get right up to this morning.{endif}

        "Put it in your sock," you say, and ask the man a long question about haddock.
        *effects: HAP+1, WIL-2, CHA+1
*endif
