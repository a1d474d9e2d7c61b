---
id: end_drink_level
title: Last Orders
kind: ending
age: 35+
requires: drinking = heavy || drinking = dry
weight: 30
topics: addiction, illness
---
*use
    drinking, drink_kid, drink_told, drink_amends, drink_champion, dads_level, partner, job
*enduse

*if drinking = heavy
    It is your liver. You are yellow to the eyes, and they have drained you twice, and on the third night without a drink things come out of the wall and you have to be held down. You had always thought that there would be a warning, and that you would stop then. It seems that you have had them all. {if job = nurse}You have nursed enough of these to know which bed they put them in, and it is this one.{else}You try a joke on the consultant, and he waits for it to be over.{endif} {if partner = tadek || partner = bernie || partner = lal}The person who has put up with most is asleep in the chair, still in a coat.{else}The regulars send a card. They would have come, but visiting is the same as opening.{endif}
*else
    It is nothing to do with the drink, which is annoying. It is something in the pancreas that could have happened to a bishop. When they say weeks, your first thought, before fear, prompt as a waiter, is: _well, then, I could._

    You have somebody bring in a miniature of rum, and stand it on the locker. You think you will have it tomorrow. You think that for nineteen days, and it is still sealed when they clear the locker.
*endif

{if drink_kid = saved}Dougie Platt comes every evening and does the other patients' voices. {endif}{if drink_champion}There is a quiz on the ward television, and you get the one about the wine bottle. {endif}{if drink_amends && drinking = dry}You have been where you said you would be, at the time you said, for a good many years now, and you see no reason to be late for this.{elseif drink_told = lie || drink_told = truth}Towards the end you keep asking if it is a quarter past two, and saying that someone is keeping you a chair.{endif}

On the last night a nurse comes to see to the bed, which is the electric kind. She lowers the head a little, and raises the foot. She has no idea what she is doing; she is thinking about her car. But she gives it one more touch, and there it is.

{if dads_level = learned || dads_level = pocketed}You can see the bubble in Dad's brass level, sliding in between its two lines. {endif}The pictures hang straight. Your arms are the right length.

"Is that all right for you?" she says.

"Leave it just there."
*if drinking = heavy
    *die Liver failure, on the level
*else
    *die Cancer, met sober
*endif
