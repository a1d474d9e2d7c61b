---
id: tontine_settlement
title: Rule Nine
age: 84-94
requires: tontine_left = 2
weight: 100
topics: bereavement
---
*use
    tontine_left
    tontine_split
    money
    tontine_sheila
    coin_trick
    tontine_keen
    place school
*enduse

The solicitor who first showed you the figure is dead, and so is the one after. The present one has come out to the hospice on a bicycle, with the Penny Club's original exercise book in a freezer bag, because Sheila Dutton has been given about a fortnight and wants to be sure of the rules.

She still reaches both ends of the bed. {if tontine_sheila >= 2}You have your own mug here.{else}You have not been asked to sit down.{endif}

Rule Nine, he says, is the one about all the members agreeing. There are two members. If you both sign, it is halved today, and hers goes to six grandchildren and a home for pit ponies. If not, he need hardly say.

"I'm not asking," says Sheila. "I want that understood. I might rally."

{if tontine_keen}You have been in training for this since your sixties. You have not had the skin off a chicken in all that time.{else}You never did anything to deserve it. You have just gone on waking up.{endif} He has uncapped the pen, and is holding it exactly halfway between you.

> Sign
    She reads it through twice for tricks. Then she signs, and lies back, and says, "Well, that's that, then," and looks so bored that you are frightened.

    So you bet her a penny that you'll see her out anyway. It is put in the saucer on the locker, with one of hers. She lasts, on the strength of it, another five months.
    *set: tontine_left = 1
    You spend both on stamps.
    *set: tontine_split, money += 2
    *effects: HAP+2, CHA+2, WIL-2
    *remember Went halves on the Penny Club with Sheila Dutton
> Say that you'd not insult her
    *if tontine_sheila >= 2
        "Thank God," says Sheila. "I thought you were going to be nice." She sends the solicitor away and has herself sat up, and asks for a boiled egg, and you see her look at the clock like a woman going in to bat.

        You come every day. You bring her cream horns. On the twenty-third morning your telephone rings at eight, and it is a nurse, who says that she was told to say, "You're there, then."
        *effects: HAP-2, WIL+1
    *else
        "No," says Sheila. "You wouldn't." She turns to the wall, which takes some time and two nurses.

        You hear on a Thursday, from the clerk. There are four hundred at the funeral, and a lorry made of chrysanthemums, and a clear yard of pew on each side of you.
        *effects: HAP-4, WIL+1, CHA-2
    *endif
    The cheque comes with the exercise book. You are ninety per cent sure that there was something you wanted. In the end you have the draught seen to, and then you go down to {school} and ask what it would cost to give every child in the infants a penny, on certain conditions.
    *set: tontine_left = 1, money += 2
    *remember Won the Penny Club
> Offer to toss her for the lot
    The solicitor says that if both members agree, he supposes, and looks out of the window. Sheila calls heads.
    *if coin_trick = learned
        You learned this on somebody's stairs, eighty years ago, from a man with a bad back. You look at the wrong hand, sorrowfully. It is heads.

        "Ha!" says Sheila. She dies on the Sunday, a rich woman, telling everyone.
        *effects: HAP+3, WIL-1
        *remember Cheated at the toss, so that Sheila Dutton won
    *elseif chance(50)
        It rolls under the bed, and a nurse has to be sent for to read it. Heads. Sheila makes a noise like a lorry starting. She has ten days as a millionaire, and spends them having the hospice car park resurfaced, under her window, where she can watch.
        *effects: HAP+1, WIL-1
        *remember Lost two million pounds on the toss of a penny
    *else
        *set: money += 2
        Tails. "Best of three," says Sheila; and then, best of five. You go on every afternoon until she dies. You are ahead by 147 to 144, and send the pit ponies something anyway.
        *effects: HAP-1, WIL+1
        *remember Won the Penny Club on the toss
    *endif
    *set: tontine_left = 1
