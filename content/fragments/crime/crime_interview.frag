---
id: crime_interview
title: Helping with Enquiries
age: 36-45
requires: played:crime_night && !sergeant_gone && !vic_gone
weight: 80
topics: crime
---
*use
    job
    sergeant_gone, vic_gone, crime_part, crime_pillar_box, crime_parcel, convicted, money, partner, children
    character sergeant
*enduse
*declare
    flag crime_named_vic
*enddeclare

It has taken {sergeant} all this time to get to you because she has been doing the town alphabetically, and then again by height. The Reading Room is still listed under Lost Property. Her inspector believes it subsided.

"Upwards?" she says. "Off four jacks?" She has brought two oranges, so it is going to be a long one. {if crime_parcel = delivered}Her notebook is open at the very first page, where there is something about a bicycle.{elseif crime_parcel = surrendered}The roller you gave her on the bridge is holding the door open.{endif}

*if crime_part = rolled
    *goto guilty
*endif
*goto witness

*scene guilty
{if crime_pillar_box}She puts a shoe on the table. It is a flat shoe, a good deal flatter than when you bought it. She does not ask you to try it on. She just leaves it pointing at you.{else}"Everybody else I've asked has to think where they were that night," she says. "You said 'in bed' before I'd given you the date."{endif}

"I can do one person for it. I'd like it to be the right one. I'd settle for one who was there."

> Say you did it alone
    "Nineteen tons."

    "I took it slowly."

    The judge gives you two years, and you serve fourteen months, for a theft whose proceeds you are unable to recall the whereabouts of. Prison is flat, and you are sick for a week. After that it is mostly the smell, and the noise, and an afternoon that will not end however many times you get up and have breakfast. {if children && age >= 41}Josie sends drawings of tunnels, with a note saying that they are not advice.{elseif partner = tadek}Tadek takes three buses every second Sunday. "I had always pictured it the other way round," he says.{elseif partner = bernie}Bernie comes every second Sunday, and tells you her time from the bypass, and once, with no warning, that she has been sleeping in your coat.{elseif partner = lal}Lal misses every visiting hour, and the warders, who have to cut up the cakes, grow very fond of you both.{else}Your most faithful visitor is Bligh, with follow-up questions.{endif} The other prisoners, who have only ever taken things out of buildings, call you the Guv'nor.

    When you come out, Vic's car is at the gate. He cannot speak. He has brought you a rug for your knees.
    *set: convicted, money -= 1
    *effects: WIL+4, HAP-4, VIT-3
    *remember Served fourteen months for stealing a building, and named nobody

    *goto released
> Give her Vic
    You give her everything but the field, which you honestly could not find again. Vic is arrested on a Monday. By Wednesday a dozen people, including a magistrate, remember playing whist with him all that night.

    Nothing happens to you. It goes on not happening. Your birthday comes and you stand in the hall, and the post arrives, and there is no card.
    *set: crime_named_vic
    *effects: HAP-3, CHA-2, INT+1
    *remember Named Vic Sunday to the police
> Stick to bed
    *if random(20) + WIL >= 59
        You were in bed for five hours. She goes back a bit, and you were in bed then too. At the end of the second orange she squares up the peel.

        "That's all right," she says. "I'm not retiring for ages."
        *effects: WIL+2, HAP-1
    *else
        You hold out until she remarks, to herself, that whoever did it made a pig's ear of the corner by the chemist's.

        "It's a _one-in-six_," you say.

        Eight months. You name nobody, having said enough. You spend it in the prison library, and the librarian, who has read your file, asks you not to lean on the walls.
        *set: convicted, money -= 1
        *effects: HAP-4, INT+2, VIT-2
        *remember Went to prison over a remark about a gradient

        *goto released
    *endif

*scene released
*if job = miner
    The mine will have you back, but a person with a record cannot be left alone with the nation's. You get three years on the road salt, at a boy's rate, and are searched every night by a man whose wedding you went to.
*elseif job = assessor
    The Board dismisses you, finds that nobody else can read the gauges, and takes you on again as a temporary. Your pension starts from nothing. You hand in the bicycle.
*elseif job = nurse
    You are off the register for two years, and spend them in the infirmary laundry, washing your own ward's sheets. When they let you back it is at the bottom of the scale, and you have to ask a girl you trained for the drug keys.
*elseif job = undertaker
    Half the town has taken its dead to Northwich. Those who stay with you are very nice about it, and take the rings off first.
*elseif job = comic
    The gravy has been done in your absence by an impressionist, and has stopped his fee out of yours. The clubs all ask for the prison material, and the pantomime, which paid for the year, does not ask for anything.
*elseif job = pickler
    The bank has called in the overdraft, and the schools have cancelled their piccalilli. You sell the van. Four people who did nothing are let go, and you have to pick them.
*else
    Your money has been stopped, and the parcels have been going to a woman in Alma Street. They come back slowly, the cheap ones first.
*endif

Mrs Oyelaran goes to see several people on your behalf. "I have called it experience," she says. "I was not believed."
*set: money -= 1
*effects: CHA-2

*scene witness
{if crime_part = informed}"You gave me the night and the hour," she says, "and I went after pigs. I think about it most days. I need someone who _saw_ it move."{else}"Your landing window faces the junction," she says, "and you strike me as someone who gets up for water."{endif} She slides over a statement, already typed. It has Vic walking in front with a lamp. It is, as far as you know, perfectly true, and you did not see his face.

> Sign it
    She reads your signature, and sighs, and tears the sheet across.

    "You didn't see him. I just wanted to know what it would look like signed." But the desk constable has a cousin, and by teatime it is known over the wool shop. That year there is no birthday card.
    *set: crime_named_vic
    *effects: CHA-2, WIL-1
> Say you can't swear to it
    "No," she says. "Good." She puts it back in a drawer, on top of what seem to be several dozen others, and gives you the second orange to take home.
    *effects: WIL+2, HAP+1
