---
id: tontine_cakes
title: With Every Good Wish
age: 68-77
requires: tontine_left >= 9
weight: 70
---
*use
    tontine_left
    tontine_sheila
    tontine_keen
    born
    money
*enduse

There is a white box on the step again. Last week it was a vanilla slice. The week before, it was a voucher for a parachute jump.

Nobody knows who in the Penny Club began it, and nothing has been done that you could take to the police. It is simply that seven elderly people have become extremely generous. Pork pies cross the town by taxi. Enid Lowe has been given a motorcycle. Somebody has paid for Mavis Spruce to have her hall floor polished, and somebody else has sent her a lovely little rug.

It was nine until recently. Arthur Moulton had a whole Stilton for Christmas and was a man who hated waste. Cedric Hitchen was hit by a bus, but he was running to catch the post with a box of éclairs.
*set: tontine_left = 7

You undo the ribbon. It is a cream horn as long as your forearm, and it has been made by hand, by someone with big hands, who has got up early. Sheila Dutton's car is parked across the road, well down on one side. The card says _Go on._

> Eat it
    *set: tontine_sheila += 1
    You eat it on the step, in full view of the parked car. It is the best thing you have ever had in your mouth. There is a thread of raspberry down the middle that she needn't have bothered with, for the purpose.

    You send a note saying so. The next week there are two, and the card says _Was it too sweet? I thought it might be too sweet._
    *effects: HAP+3, VIT-3
    *remember Ate the cream horns, knowing what they were for
> Send it on to Mavis, with a fresh card
    It comes back on Friday, by way of both Yoxalls, with five cards under the ribbon and a bite out of it that somebody has tried to repair.

    You have a stick of celery, standing up, and think about what you will buy.
    *if !tontine_keen
        *set: tontine_keen
    *endif
    *effects: VIT+2, HAP-2, CHA-1
> Retaliate with a chip pan and a hundredweight of dripping
    *if born = chippy || random(20) + INT >= 60
        *set: tontine_sheila += 1
        {if born = chippy}You enclose the family batter recipe, which has never left the family, and has killed most of it.{else}You have it delivered at six on a wet evening, already hot, with the potatoes cut.{endif} She holds out until ten past.

        She rings up afterwards, breathing heavily. "That was low," she says, with respect.
        *effects: HAP+1
    *else
        *set: money -= 1
        She uses the dripping to grease a lorry and swims the Flash in what is left. There is a picture in the paper. She is holding up one thumb, and you know who to.
        *effects: HAP-2, WIL+1
    *endif
    *if !tontine_keen
        *set: tontine_keen
    *endif
