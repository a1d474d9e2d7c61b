---
id: drink_someone_worse
title: Someone Worse
age: 56-68
requires: played:drink_level
weight: 70
topics: addiction
---
*use
    drinking, drink_champion, drink_told
*enduse
*declare
    enum drink_kid { saved, lost }
*enddeclare

The phone goes at ten to four. It is Dougie Platt, who is twenty-six, and he would like you to settle an argument he is having with a swan.

{if drinking = dry}{if played:drink_scout_hut}The people at the Scout hut gave him your number{else}The landlord gave him your number, having noticed the tomato juice{endif}, on the grounds that you are up anyway.{elseif drinking = heavy}He has your number because you are his hero. He has the next stool, and tells people that if you can do it every night at your age there can't be much in it.{else}He has your number because he once saw you stop at three, with sweat on your lip, and knew what he was looking at.{endif} Dougie has been barred from the launderette. He has sold his mother's stairlift, with the stairs still needed. He is the funniest person you have ever met for about twenty minutes a day.

You find him on the lock gate, with his legs on the deep side. The swan has gone.

"It's not that I like it," he says. "It's just it's the only time everything's, you know." He holds his hand out flat.

You say you know.

"Go on, then. Say the thing that makes me stop."

> Tell him about your Tuesday
    *requires: drink_told = truth || drink_told = lie
    *set: drink_kid = saved
    You have never told it all the way through. He laughs at the funeral, and so much at the ram that you take hold of his belt. He is still grinning when you get to the handbag on the chair, and the grin stays there by itself for a while.

    "I'm meant to be taking Mum for her eyes tomorrow," he says.

    "Today."

    You sit with him in the eye clinic, both stinking. He is there, though.
    *effects: HAP+3, VIT-2
    *remember Talked Dougie Platt off the lock gate
> Say there isn't one, and you'll sit here till it's light
    *if random(20) + WIL >= 58
        *set: drink_kid = saved
        You do the same on Friday, and on thirty or so other nights. You never say anything wise. He tells people afterwards that he gave up because he couldn't stand what it was doing to your chest.
        *effects: VIT-3, HAP+3, WIL+1
        *remember Sat up with Dougie Platt until he stopped
    *else
        *set: drink_kid = lost
        You do the same on Friday, and for most of a winter. Then one night you see the name come up and think, just this once, and turn the phone over.

        Nothing happens that night. But he doesn't ring again, and in the spring you hear he has gone to Manchester, and after that you don't hear.
        *effects: VIT-2, HAP-4
    *endif
> Offer to stop if he will
    *requires: drinking = heavy
    You only say it because you are sure he won't. {if drink_champion}"But you're on the _shield_," says Dougie. {endif}He shakes your hand, nearly taking you both in.

    And the little swine sticks to it. Every morning he rings up, grey as a dishcloth, to ask if you have cracked, and you are damned if you will be first.
    *set: drinking = dry, drink_kid = saved
    *effects: VIT+3, WIL+3, HAP-2, CHA-2
    *remember Stopped drinking, for a bet
> Get him on to the bank, and ring for an ambulance
    *set: drink_kid = lost
    You cannot have him and keep your own footing; you felt it go when he held out his hand. He calls you several things from the stretcher. You go home and change your number, and stand in the kitchen until the shops are open and then until they are shut.
    *effects: WIL+2, HAP-2, CHA-1
