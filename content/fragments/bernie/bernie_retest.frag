---
id: bernie_retest
title: Refresher Course
age: 55-66
weight: 100
requires: bernie_parted && !bernie_gone
---
*use
    bernie_blame
    bernie_friend
    bernie_gone
    bernie_parted
    married
    partner
    character bernie
*enduse

Your insurers have written to say that at your age there is ten per cent off for taking a refresher lesson. You ring the cheapest number in the book. The car that draws up has a sign on the roof, SECOND CHANCE SCHOOL OF MOTORING, and under the sign, in bifocals, is {bernie}.

"I saw the name," she says. "I could have given you to Raymond. Move off when you're ready."

She takes you left at the Baths and right at the chapel. She has gone grey all at once, like a badger, and it suits her. {if bernie_blame = took_it}She says, while you are busy with a junction, that she went to the police two years ago and told them who was driving that day in the cabbages, and they could not find the file, and she made them start a new one.{else}She says, while you are busy with a junction, that she does the shopping for the woman she nearly hit, on Fridays, and that the woman is a horror.{endif}

It dawns on you that this is the route of your third test. She has you pull up in Station Road, on the patch where the road once fell in.

"My brother's got a driving school in Accra," she says. "Twelve cars. He wants me to run it, and I've to tell him by the first. So I'm going to ask you to carry out a manoeuvre, and you can do it or not." She is gripping the clipboard so that it bows. "I was wrong, and I lost, and I'd like another go."

She has never used any of those words in that order.

> Check the mirror, and turn the car round
    It takes five points, and you touch the kerb. She writes nothing down.

    You are married at the register office on a Wednesday, with Raymond and a pupil as witnesses. When her things come back, the red stickers from the share-out are still on the undersides of them. She tips the draughts board over on the second night, and you lie in bed listening to her look for the pieces, perfectly content.
    *set: partner = bernie, married, bernie_parted = false
    *effects: HAP+5, WIL-2
    *remember Gave Bernie another go, and married her on a Wednesday
> Offer her Wednesdays, and your own front door
    You say that you have got used to the whole bed, but have had nobody to fall out with. She works this through.

    "That's a provisional," she says.

    She tells her brother no. She brings her own darts.
    *set: bernie_friend, bernie_parted = false
    *effects: HAP+2
> Tell her she would be marvellous in Accra
    *set: bernie_gone
    *unset: bernie_parted
    "I would, wouldn't I," she says, after a bit.

    She has you drive home, and signs the form for the insurers. Under _Faults_ there is a small dent where the pen rested. Every Christmas there is a card with the year's pass rate in it, and nothing else, and you catch yourself hoping it has gone up.
    *effects: WIL+2, HAP-3
    *remember Let Bernie go to Accra
