---
id: legacy_slate
title: The Slate
age: 46-58
weight: 150
requires: born = pub
---
*use
    father_gone
    born, money, legacy_kept
    place pub
*enduse

The brewery is doing up {pub} to look like an old pub, and so the slate has had to go. It has every drink on it that was ever not paid for. They have sent it round to you in a blanket{if !father_gone}, since Dad says that he knows what it says{endif}.

You go over it one evening with a magnifying glass. It has never been wiped. Your own head is on there, being wetted. And low down on the left, in Dad's smallest hand, running round the edge and on to the back, is _D. Spurr_: three hundred and five halves of mild, a pie, a pie, a pie, a bed for a fortnight, a pair of shoes, and the single fare to London.

You remember him, just. A boy with wrists, who used to sit by the fire until he was told to go home and then sit in the yard.

He is Lord Spurr now. He has a chain of hotels and a book out, called _Nobody Gave Me Anything_. He is signing it on Saturday, at the Baths.

The queue is long and the slate weighs two stone. When you get to the table he holds out his hand for your copy without looking up.

> Put it down in front of him, and read it out
    *set: money += 2
    *effects: WIL+2, CHA-2
    You have a landlord's voice when you want it. By the second pie the room is silent. By the shoes, a man from the local paper has climbed on a chair.

    Lord Spurr laughs a great deal, and writes a cheque, with interest, and holds it up for the photograph. Then he asks for a damp cloth. It is his right. He takes some care over it, getting into the corners, and when he has finished there is a clean black patch the size of a hand, and a good part of Dad's writing has gone out of the world.
    *remember Collected the oldest debt on the slate
> Turn it round quietly, so that only he can see
    *if random(20) + CHA >= 59
        *effects: HAP+3, WIL-1
        He reads it all. His pen drips.

        "They were brown," he says. "They were his own. He said they pinched, and he'd been meaning to throw them out, and then he served all that winter in his slippers."

        He asks what he owes. You say that it doesn't work like that; you just thought he would like to know where it was.

        The paperback is called _Hardly Anybody_.
        *remember Showed Lord Spurr what he had been given
    *else
        *effects: HAP-1, WIL-1
        "Must be another Spurr," he says pleasantly. "Who shall I make it out to?"

        But the following week a parcel comes, with no note. It is a pair of brown shoes, very old, resoled many times, on trees.
        *remember Got Dad's shoes back from a lord
    *endif
    *set: legacy_kept
> Buy the book, and chalk it up
    *effects: HAP+1, CHA+1, WIL-1
    You say that it is for Len, and he writes _To Len, you can do it too!_ and his hand only slows down on the last word.

    At home you find a space under the fare to London, and add _1 book_. Dad never asked anybody for what was on the slate. He said that if they paid they would have no reason to come back.

    You hang it in the kitchen. In time, callers who have had a cup of tea take to putting themselves down.
    *set: legacy_kept
    *remember Kept the slate open
