---
id: footpath_lake
title: Liable to Flooding
age: 23-33
requires: passion_lot = 3
weight: 80
---
*use
    deep_end
    footpath_since
    obsession
    passion_lot
    place flash
    partner
*enduse

In the spring {flash} takes another bite out of the town, and ninety yards of Footpath 19 go under it. The council's Rights of Way Officer, Mr Speed, has been waiting for something like this since he was articled. He has the extinguishment order typed. It needs only for the year to end with nobody having walked the path, and he has come down on the last afternoon, with a folding stool, to watch nobody do it.

*if obsession = footpath
    Miss Crake is dead, and you have the map. You also have a towel.
*else
    You are there by accident, eating a pie. He explains it all to you, since there is no one else to tell: how old Miss Crake walked it every year until she died, and how it can be tidied away at last. He shows you the map. He has a way of smoothing it with the side of his hand. By the end of the pie you find that you have never disliked anybody so much.
*endif

"I should mention that swimming is not walking," says Mr Speed. "Nor is boating. There's case law."

The stile stands in the shallows. The next one sticks up on the far side, with a gull on it. Between them the water is about five feet deep, except where it is about nine.

*if partner = tadek
    Tadek has come down with a flask and your dental records.
*elseif partner = bernie
    Bernie has pulled up on the grass and wound the window down. "Proceed straight ahead," she calls, "unless I direct you otherwise."
*elseif partner = lal
    Lal has brought the boat round, and offers to go alongside at a distance that could not be called boating.
*endif

> Fill your pockets with bricks and walk
    {if deep_end = climbed_down}You climbed down from the top board at the Baths once, with everybody watching. It seems you can face deep water perfectly well if it is annoying someone. {elseif deep_end = jumped}It can't be worse than the top board at the Baths, and you did that in a knitted costume. {endif}The cold takes you an inch at a time.

    *if random(20) + VIT >= 58
        Chest, chin, hat. It is sixteen paces in the brown dark, with the old cinders crunching underfoot, still perfectly good. You pass a sign asking you to keep dogs on a lead. When your head comes out, Mr Speed is standing on his stool.
        *effects: HAP+2, VIT-1
    *else
        You lose the line in the deep part and walk in a circle. An angler gets you by the collar. When you have been emptied you ask where he hooked you, and have him put you back there.
        *effects: VIT-3, WIL+2
    *endif
    *if obsession != footpath
        *set: obsession = footpath, footpath_since = age
    *endif
    *remember Walked along the bottom of the Flash, as of right
> Borrow the decorator's stilts
    *if random(20) + INT >= 59
        You put a paint-tin lid on the foot of each, for the mud. Mr Speed goes through his book with a wet thumb while you stalk past above him, and finds that stilts are "a usual accompaniment of a pedestrian", from a case in the Fens.
        *effects: INT+2, HAP+1
    *else
        They go in beautifully and don't come out. You spend three hours in the middle of the lake, upright, like a heron, while a crowd gathers; then you topple forward, and it is found that your head has reached the shallows. You crawl the rest. He allows it, because he wants his tea.
        *effects: CHA-2, VIT-1
    *endif
    *if obsession != footpath
        *set: obsession = footpath, footpath_since = age
    *endif
    *remember Crossed the Flash on stilts, as of right
> Argue that the year isn't up
    *requires: obsession = footpath
    The Act is older than the present calendar, and you have been to the library. By your reckoning he owes you eleven days. He takes it to counsel, who is enchanted.

    On the tenth day it freezes. You walk across in ordinary shoes, with your hands in your pockets, and the following year you buy a snorkel.
    *effects: INT+2, VIT+2, WIL-1
> Finish your pie and go home
    *requires: obsession != footpath
    It is only a path. You read later that the order was held up on a technicality, a heron having been mistaken for a rambler, and are surprised how pleased you are.
    *effects: VIT+2, WIL-2
