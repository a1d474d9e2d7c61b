---
id: rest_new_blood
title: A Vacancy
age: 85-95
requires: rest_member
weight: 60
---
*use
    rest_member
    home
    matron_gone
    rest_charter
    character matron
*enduse

You are the senior inmate of Pickering's Rest now. It has happened without your doing anything, which is how it is done. {if home != almshouse}You gave in over the winter and took Number Nine, after a night spent on your own stairs, exactly halfway.{endif}
*if home != almshouse
    *set: home = almshouse
*endif

The new one is being shown round this morning. He is seventy-eight, a mere boy, with his own hips, and he has the look they all have, of someone who has only come about a friend. You have had yourself parked in the Day Room behind the rubber plant.

*if matron_gone
    The man carrying his suitcase is bald and tired and says "Shall we sit down, Dad?" and you would know that "we" anywhere. {matron} sells conservatories these days. He has been round nine places, he tells you, and he is afraid this is the best. He asks, not looking at you, whether anybody ever found the list about the crusts.

    It is still on the piano. It has been added to.
*else
    {matron} is doing the tour. He has gone grey, and lately he lowers himself into chairs with a small noise. Last week he asked you how we were feeling and, when you didn't answer, told you.
*endif

Then somebody goes to look for a leaflet, and the new one is left by himself, holding his hat and looking at the mangle. You have about two minutes.

> Tell him there is a charter, and that it has been hidden
    {if rest_charter}It hasn't. It is in the hall, in a frame. You will have to get it down tonight and think of somewhere.{else}There was always said to be. You never found it yourself, but he has the knees for it.{endif}

    "Hidden?" he says. "Who by?"

    You say you have said too much. By the time the leaflet comes he has put his hat on a peg and is looking, in a casual way, at the hinges of the office door.
    *effects: HAP+2, INT+1
> Tell him the truth: it's all right, and you get used to it
    He nods. He says his wife did all the cooking. He says it again, and you push the biscuits an inch towards him with your stick, which is as far as they will go.

    He has the cottage next to yours. That night you get the hairbrush and knock on the pipe, and wait, and after a long time he says, through the wall, "Is that the heating?"
    *effects: CHA+2, HAP+1, WIL-1
> Tell him that he is in your chair
    He isn't in any chair. But he apologises, and moves, and you see him take a dislike to you that will get him up in the mornings for years.
    *effects: WIL+2, CHA-2
