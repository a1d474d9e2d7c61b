---
id: care_where_to_put_her
title: Any Other Business
kind: milestone
age: 43-60
requires: played:care_closing_date && !mother_gone && !sister_gone && chance(55)
topics: dementia
---
*use
    money, carer, partner, mother_gone, father_gone
    sister_gone, gails_blame
    character mother
    character father
    character sister
*enduse

*declare
    enum care_plan { moved_in, paid, left_to_gail }
*enddeclare

After the business with the electric kettle and the gas ring, {sister} calls a meeting. She has typed an agenda. It is held in {mother}'s kitchen, in low voices, with Mum there.

{if !father_gone}{father} has been covering for her for longer than either of you knew, and has lost two stone. He says that he can manage. He has been asked to go and look at the shed.{endif}

Item one is the Laurels, which has a vacancy, a fish tank and fees like a ransom. Item two is that Gail has a box room, but also a back. Item three is just your name, with a question mark.

{if gails_blame = let_her}"I'm not going to bring up the barometer," says Gail, "or who has a history of sitting quiet while other people get what's coming to them."{elseif gails_blame = owned_up}"I'll give you nine seconds," says Gail. "It's what you needed for the barometer."{else}"I did her feet all last winter," says Gail. "I'm not asking for anything. I just want it minuted."{endif}

"Whoever she is," says Mum, passing the biscuits, "she sounds a lot of trouble. I should leave her on a bus."

> Say that she is coming to you
    *effects: WIL+3, VIT-3, HAP-1
    She arrives with two cases and a canoe paddle, and takes it for a boarding house. On the whole she is satisfied. She leaves a coin under her saucer.{if !father_gone} Dad calls every day at ten, and she tells you that she thinks the handyman is keen on her.{endif}

    *if partner = tadek
        You had not, strictly, asked Tadek. "So now there are two of us who miss the conversation," he says. She takes him for the chef, and comes down at midnight in her nightdress to be given things on a spoon.
    *elseif partner = bernie
        You had not, strictly, asked Bernie, who goes into this at night, in whispers, for a month. Then you come in and find her losing to Mum at snap, on purpose, with the sweat standing on her forehead.
    *elseif partner = lal
        You had not, strictly, asked Lal, who turns out to be the only one who can follow her. "And then what did he do?" says Lal, and Mum, who began in the middle, tells them.
    *else
        You have been used to shutting your own door and having that be the end of it.
    *endif

    You learn to wash her hair, and to lift with your legs. You learn that if you call it a free sample she will swallow anything.
    *set: care_plan = moved_in, carer
    *remember Took Mum in
> Pay for the Laurels
    *requires: money >= 3
    *locked You have seen the fees.
    *set: care_plan = paid, money -= 2
    *effects: HAP-2, VIT+1
    You tell her that she has won a stay in a hotel. It is the worst thing you have ever done and it works perfectly.

    You sew her name into everything, and every Sunday find her in somebody else's cardigan. The staff are kinder than you are, being able to go home. She tells them that you are the manager, and that you are doing your best.
    *remember Paid for Mum's room at the Laurels
> Look at the agenda until Gail speaks
    *set: care_plan = left_to_gail
    *effects: WIL-3, VIT+1, HAP+1
    It takes about a minute. You can hear the fridge.

    "Right," says Gail.

    You say that you will do alternate weekends, and until Easter you do. When you come, Mum lights up like a fairground and tells you that the woman here is very sharp with her. Gail stands behind her in the doorway, holding a wet sheet.
    *remember Left Mum to Gail
