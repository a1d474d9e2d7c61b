---
id: rest_interview
title: Decayed Persons
age: 68-75
requires: late_lot = 1 && !queenie_gone
weight: 100
---
*use
    queenie_gone
    late_lot
    met_queenie
    rest_member
    home
    money
    partner
    character queenie
*enduse

*declare
    character matron { name: Mr Lovelady, pronouns: he_him, role: "warden of Pickering's Rest", gone: matron_gone }
    place rest { name: Pickering's Rest }
*enddeclare

"And how are we with stairs?" says {matron}.

You say you can't speak for him. He laughs until his lanyards rattle, and writes something down.

{rest} is twelve brick cottages round a lawn, left by a salt merchant with a bad conscience for "twelve decayed persons of this parish". A vacancy has arisen, in the usual way, and your name has come to the top of a list you don't remember joining. {if money >= 7}You have too much money, strictly, but the founder only specified decay.{elseif money <= 2}There is no rent. You have had him say that twice.{else}There is no rent, and the roof is somebody else's.{endif} {if home = plumb_house}After Plumb House the floors look like a rough sea, and your ankles are delighted.{endif}

Mr Lovelady is twenty-nine. He shows you the Day Room, the Quiet Room and the Reminiscence Corner, which has a mangle in it. He shows you a red cord in the lavatory. He explains that doors are locked at eight, for our peace of mind, and that we have all chosen not to have a bar.

{if partner = tadek}Tadek, who would come too, has looked inside the Day Room piano and closed the lid like a man identifying a body.{elseif partner = bernie}Bernie, who would come too, is outside telling a man what he did wrong on his mobility scooter.{elseif partner = lal}Lal, who would come too, has already found out which window opens.{endif}

The warden goes to fetch a leaflet. The lid of the blanket chest rises four inches.

"Don't sign the blue one, customer," it says. "The blue one's your chip pan."

A very small woman with orange hair is lying in there with a magazine. This is {queenie}, of Number Four, formerly a magician's assistant. She comes here to get out of Movement to Music. "Have you any convictions? Can you see in the dark? We're short of people who can still turn their heads."
*set: met_queenie, rest_member

> Take the cottage
    Number Nine has one room up, one down, and the dents of the last person's bed in the lino. A lifetime's furniture goes into it like a foot into a child's shoe. The rest you leave on the pavement, and for months you keep meeting it in other people's windows.

    On the first night, at one minute past eight, somebody knocks on the water pipe. Somebody further off knocks back. It goes all round the lawn, and stops, and you realise that they are waiting for you.
    *set: home = almshouse, money += 1
    *effects: VIT+2, WIL-2, HAP+1
    *remember Moved into Number Nine, Pickering's Rest
> Keep your own front door, and come for the dinners
    There is a word for that, it turns out: you are an out-pensioner. You go on the roll, with a peg, a napkin ring and a chair, and at ten to eight every night you are shown out to the cold street and your own gas bill.

    "Better still," says the blanket chest. "You'll have pockets that go in and out."
    *effects: WIL+1, HAP-1
    *remember Became an out-pensioner of Pickering's Rest

You don't sign the blue one.
