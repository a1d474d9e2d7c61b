---
id: illness_logbook
title: One Careful Owner
age: 56-65
requires: played:illness_offer
weight: 70
topics: illness
---
*use
    born
    drinking
    ill
    illness_donor
*enduse

*declare
    enum illness_logbook { honest, forged, returned }
*enddeclare

*if illness_donor
    *goto fitted
*endif
*goto in_trust

*scene fitted
You have _three_ new messages, all from the man who gave you his kidney.

"Lionel here. Nothing urgent. Phyllis saw you coming out of the chip shop{if born = chippy}, and I know it's family, but{else}, and I said I'm sure there's an explanation, but{endif} he's not used to it. That's all. He's never had vinegar. Lionel."

"Lionel again. It's going down to two degrees tonight and I noticed that your jacket stops at the waist. {if drinking = heavy}Also I've been through your recycling, and I've had to have a lie-down.{else}I've left a cummerbund in the porch.{endif}"

"Only me. It's his birthday on Saturday. Well, it's mine, but it's his too, if you think about it. We thought a quiet lunch, get the two of them side by side. Bring the logbook."

The logbook came with the kidney. It has columns for Fluid In, Fluid Out and Remarks. You have not filled it in since the first April, and this is Friday.

> Sit up all night forging it
    You use four pens and put a cup ring on the second winter. You give the kidney a quiet, regular life, with barley water. Around three in the morning you get interested, and let it have a weekend in Buxton.

    Lionel reads the whole thing between the melon and the fish. "Buxton," he says, and has to take his glasses off. "I always meant to take him."
    *set: illness_logbook = forged
    *effects: CHA+2, WIL-2, VIT-1
> Write down where it has really been
    You put in the curry, the wedding where you fell off the table, and the sea in October. Under Remarks you put what you can remember people saying.

    He goes white, then reads it again. "It's been on a _table_," he says. He wants to know what the song was. From now on he rings on Sunday nights, to be appalled, and if you have had a quiet week he sounds let down.
    *set: illness_logbook = honest
    *effects: HAP+2, VIT-2
    *remember Showed Lionel's kidney a good time
> Hand it back and tell him a gift is a gift
    "Quite right," says Lionel. "Quite right. Overstepped." He puts it in Phyllis's handbag.

    The calls stop. It is wonderful. Some months later you see him across the precinct, seeing you, and he looks for a second at a spot just above your left hip and then goes into a shop that sells only wool.
    *set: illness_logbook = returned
    *effects: WIL+2, HAP-3

*scene in_trust
Every quarter you get a statement. _Held on your behalf: 1 kidney. Condition: excellent._ Since you turned it down, Lionel Thrupp has given up cycling, ladders and cheese, on the ground that he has no right to risk other people's property. He walks on the inside of the pavement, left side to the wall.

Now his wife is on your step, in a rain hood.

"We had a fortnight booked in Madeira," says Phyllis. "He won't go. They have those toboggans. He sleeps on his right, facing away, with a cushion strapped to him. I know what he is, I've had thirty-five years of it, I'm not asking you to like him. I'm asking you to take it off our hands."

Upstairs, the machine has started beeping for you.

> Give in
    It is done in June. You had forgotten that food has different flavours and that afternoons are for something. A postcard comes from Madeira, of a toboggan, addressed to the kidney, care of you.
    *set: illness_donor, ill = false
    *effects: VIT+5, WIL-3
    *remember Accepted Lionel Thrupp's kidney, at the second time of asking
> Write him a formal release
    You do it on good paper, with a witness: you renounce all claim, and wish it well in its future career. Phyllis says he read it in the caravan with the door shut. Then he came in and ate a quarter of Cheshire, standing up, with tears running down his face.
    *effects: VIT-3, WIL+2, CHA-1
