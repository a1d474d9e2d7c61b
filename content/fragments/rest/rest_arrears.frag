---
id: rest_arrears
title: Arrears
age: 79-88
requires: played:rest_election && !queenie_gone
weight: 60
---
*use
    queenie_gone
    drinking
    money
    rest_warden
    place board
*enduse

Miss Adeyemi, who was a magistrate, has been through the almshouse books, and written to the brewery that holds the founder's land. She only wanted to establish a principle. But the daily quart has not been drawn for half a century, and the brewery's solicitors have looked at the deed and gone quiet, and this morning a tanker is reversing on to the lawn.

"Where do you want it?" says the driver. He says there are six more behind him, but they can space them out.

{if rest_warden = elected}You are the warden. He holds the docket out to you.{elseif rest_warden = assistant}Queenie, as warden, is lying down in a drawer with one of her heads, and has left word that you are to deal with it.{else}Mr Lovelady has gone into the Quiet Room and can be heard breathing into a bag. The driver looks round for someone in a cardigan.{endif}

Twelve people with an average age of eighty-four have been managing, between them, about three pints a night.

> Open the gates and tell the town
    They come with jugs, then with buckets, then with a baby's bath. It lasts a week and a half. People who have not visited their mothers since Christmas visit them from morning to night, and are found asleep on their feet in the Reminiscence Corner. There are two engagements and a fight about a mangle.
    *if drinking = dry
        You work the tap throughout, with a mug of tea at your elbow and the smell in your hair. On the sixth night you count how long it has been, in days, and get the same answer as in the morning.
        *effects: WIL+3, CHA+2, HAP-1
    *else
        You are told that you sang.
        *effects: HAP+2, CHA+2, VIT-3
    *endif
    *remember Stood the whole of Ollerwich a drink for a week and a half
> Send it back, and take the value in cash
    *set: money += 1
    It buys a boiler, a stairlift and twelve pairs of really good slippers. Everyone is warmer than they have ever been. They sit in the warmth, in the slippers, and tell newcomers about the day there was a whole tanker of beer on that lawn, and who it was that sent it away.
    *effects: VIT+2, CHA-3
> Have him put it down the old well for now
    It takes all seven loads without filling. You had thought it might.

    In the spring the east range, which has been going down an inch a year since it was built, is found to have come up two. A man from {board} spends a week on the lawn with instruments. He asks if anything has been done differently, and you all look at him with your mouths a little open, being old.

    The rhubarb that year makes Mrs Ng giggle.
    *effects: HAP+1, INT-1
