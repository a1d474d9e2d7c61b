---
id: care_night_walk
title: Twenty Past Three
age: 45-60
weight: 90
requires: played:care_where_to_put_her && !mother_gone
topics: dementia
---
*use
    born, mother_gone, egg_baby, birth_temper, care_plan
    character mother
*enduse

{if care_plan = moved_in}What wakes you is the draught.{elseif care_plan = paid}The Laurels rings to say that there is no cause for alarm and have you got her.{else}The telephone goes, and it is Gail, who says, "I shut my eyes for _one minute_," in a voice you have never heard.{endif}

You find {mother} at the bottom of Station Road, in a nightdress and her good hat, going along at a fair lick down the middle of the carriageway. It is freezing. She has a torch, which is a bottle of sauce.

"You haven't seen a child?" she says. "About so high. I only put it down for a second."

You ask what it is called, and she tells you your name.

> "It's me, Mum. I'm here. I grew up."
    *if random(20) + CHA >= 62
        *effects: HAP+2, WIL+1
        She holds the sauce up to your face and goes over it slowly.

        "So you did," she says. "Was it all right?"

        You say it was, mostly.

        "Only I was worried I'd left you somewhere." She takes your arm. "You've let yourself go grey," she says, and complains about it all the way back, and you could listen for ever.
    *else
        *effects: HAP-4, VIT-1
        "Don't be disgusting," says Mum. "You're fifty if you're a day."

        You take her elbow and she screams for the police. Lights come on all up the road. You have to hold her, in the end, arms and all, and she weighs no more than a deckchair, and she looks past your shoulder the whole time at the places where a child might be.
    *endif
> Help her look
    *effects: VIT-2, HAP+1, CHA+1
    You put your coat on her and take the left-hand side. You both call. It is a strange thing to shout, in the street, at your age, and you find that you are listening afterwards.

    {if born = boat}She tries the towpath and every mooring ring.{elseif born = prefab}She tries Albion Street, where it stops at the fence.{elseif born = brunlows}She tries the works gates.{elseif born = pub}She tries the yard of the Spirit Level, behind the crates.{elseif born = chippy}She tries behind the shop, among the potato sacks.{else}She tries under the houses, stooping at each air brick.{endif} You ask what sort of child it is, so that you will know it.

    "Oh, {if birth_temper = roarer}you'll hear it{elseif birth_temper = watcher}it'll be somewhere looking at something{else}it'll have hold of something{endif}," she says. "It's no beauty. But I never get tired of it. I've not told it that, you can't, they'd take advantage."

    About five she says that it has probably gone home, and that you have been very kind.
    *remember Helped Mum search the town for her lost child
> Tell her it is safe at Nan's
    *effects: WIL-2, VIT+1
    "At Tibb's? It'll be learning to gamble." But her shoulders come down.

    {if egg_baby = hatched || egg_baby = dropped}"It had an egg to mind once," she tells you, on the way back. "{if egg_baby = hatched}Never slept. Hatched it, too. I thought, that one'll see me right.{else}Dropped it, poor little article. I thought, that one'll be careful with things now.{endif}"{else}On the way back she asks if you have any of your own, and advises you to label them.{endif}

    It works the next night too, and the next. Nan, who has been dead for over a quarter of a century, has never been so obliging.
