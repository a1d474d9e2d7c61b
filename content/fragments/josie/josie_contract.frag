---
id: josie_contract
title: The Contract
age: 35-42
weight: 900
requires: children && !child_gone && age - child_born_at >= 7 && age - child_born_at <= 8
---
*use
    child_born_at
    child_gone
    children
    ran_away
    character child
*enduse

*declare
    enum josie_terms { signed, amended }
*enddeclare

{child} has been quiet all afternoon, and now she comes in with her hair brushed and lays a sheet of sugar paper on top of your dinner.

THIS IS A CONTRACKT\
_1. Bed time is when the big hand gets there not when you say it nearly has._\
_2. No liver or things that are secretly liver._\
_3. If one of us is in trubble the other one has to be on there side._\
_4. When you are old you have to live where I say and no arguing._\
_5. I will do the hamster._

There is no hamster. You see that this is how she means to get one.

By the door stands her school bag, packed, in case talks break down. You can make out the shape of a tin.

*if ran_away = bus || ran_away = turned_back
    You ask if it is peaches. She asks how you know. You tell her that you left home yourself at about her age, with the same, and {if ran_away = bus}got all the way to the sea on the 41{else}turned back{endif}, and never did get into them. You go to the drawer, and put the tin opener in her bag.

    She is badly shaken. She had not known that the other side had experience.
    *effects: WIL+2
*endif

She has brought two felt pens, and offers you the brown.

> Sign it as it stands
    "You haven't read it properly," says Josie, scandalised.

    You say that you trust her. She looks at you with real pity, and blows on the ink, and takes it away to wherever she keeps things.

    The hamster is called Exhibit A. You do the hamster.
    *set: josie_terms = signed
    *effects: HAP+3, WIL-2
    *remember Signed Josie's contract in brown felt pen
> Put on your glasses and go through it line by line
    It takes until nine, which is itself a breach of clause one. You give way on liver. You get the hamster reduced to a goldfish, rising to a hamster on review. At clause four you dig in, and after an adjournment for cocoa she writes underneath, very small, _But I have to lissen first._

    You have never seen her so happy. She shakes hands. On the stairs she says, "You could have got more on the fish."
    *set: josie_terms = amended
    *effects: INT+1
    *remember Negotiated terms with a seven-year-old
> Say that families do not have contracts
    "Then how does anybody know?" says Josie.

    You say that they just do. She considers this, and picks up the bag, and goes and lives in the coal shed until ten to eight.

    You find the paper later, on her desk. Your signature is on it. It is really very good.
    *effects: WIL+2, HAP-2
