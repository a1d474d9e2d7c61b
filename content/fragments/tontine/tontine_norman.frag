---
id: tontine_norman
title: Norman Is Looking Well
age: 71-81
requires: tontine_left >= 7
weight: 70
---
*use
    tontine_left
    tontine_cyril
    tontine_sheila
    tontine_keen
    coin_trick
*enduse

Both Yoxalls have gone, on the same afternoon, each having hung on for a week in the hope of a clear ten minutes. That leaves five for the Penny Club dinner, and the talk of the table is Norman Hough. Last year he was yellow and had to be helped with his soup. This year he has carried in his own chair.

"It's the bees," he says.

He has the blazer, and the signet ring, and the way of saying "Well, well." He has been all round the table reminding people of their coat pegs. It is very nicely done. {if coin_trick = exposed}But you have watched people's other hands ever since Uncle Marvo, and Norman's is under the cloth, holding a small card.{elseif coin_trick = learned}But you were taught on the stairs, by Uncle Marvo, what it looks like when a man wants you to watch his face, so you drop your napkin. He has a crib sewn into his cuff.{else}But Norman lost the top of a finger in the infants' guillotine, in front of you, and it has grown back.{endif}

You follow him out to the coats.

"Cyril," he says at once. "The brother. I'm only sixty-eight. He went in March, and he was so upset about missing the dinner that I said I'd go, and he spent his last week teaching me you all." He takes off the spectacles, which he can't see through. "It's not the money. I'd thought I would die just before the end, and leave it to whoever. It's only that there's nobody in Shropshire. And he did you so well, I felt I knew you."

> Take him back in as Norman
    You coach him over the cheese. He has got the wrong idea about who was sick in the sandpit, and it matters.

    He makes a better Norman than Norman did. He sends everyone honey. Some years on, Sheila Dutton remarks to you, looking straight ahead, that it's a funny thing about that finger; and you say, what finger; and she says, that's what I thought.
    *set: tontine_cyril = kept, tontine_left = 5
    *set: tontine_sheila += 1
    *effects: HAP+1, CHA+1, WIL-2
    *remember Let a dead man's brother keep coming to dinner
> Tell the table; Norman ought to have his toast
    They stand and drink to Norman, eight months late, and Enid Lowe cries. Then there is the question of Cyril, who is still there, with a trifle in front of him that he is no longer entitled to.

    He leaves it. You watch from the window as he tries to unlock the wrong car, and remembers, and takes off the spectacles again.
    *set: tontine_cyril = exposed, tontine_left = 4
    *effects: WIL+1, HAP-3
    *remember Unmasked the false Norman Hough
> Keep quiet, for half of anything he wins
    He points out, gently, that if he wins you will be dead. You had got so used to thinking of it as a horse race.

    You settle for a jar of honey a month. It comes on the first, with a compliments slip, and he never again tells you anything about himself.
    *set: tontine_cyril = kept, tontine_left = 5
    *if !tontine_keen
        *set: tontine_keen
    *endif
    *effects: INT-1, CHA-2, VIT+2
