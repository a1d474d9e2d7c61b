---
id: faith_quorum
title: Where Two or Three
age: 76-87
requires: side_lot = 3 && pastor_gone
requires: played:faith_looking_back || played:faith_stain || played:faith_sermons
weight: 60
topics: bereavement
---
*use
    faith
    faith_pan
    faith_sermon
    pastor_gone
    side_lot
    place chapel
*enduse

Under the trust deed, {chapel} exists for as long as three members meet in it on a Sunday. Failing that, it goes to a man who wants it for trampolines.

The three are Miss Frodsham, who is ninety-six; Mr Leftwich, who is deaf and believes this to be the Baptists; and you{if faith = none}, an atheist{elseif faith = doubting}, who have still not made up your mind{endif}. None of you can turn your head any more. You use wing mirrors, which Mr Leftwich has screwed to the pew.

The man sends his solicitor every week to count. She sits by the door with a flask.{if faith_pan} You have had her on the soup list since her divorce.{endif}

This morning, in the second hymn, you notice that Miss Frodsham is not taking the alto. You check your mirror. You put two fingers inside her glove, and leave them there for a whole verse.

It is seven minutes past ten. A meeting, under the deed, is half an hour.

> Carry on with the service
    You give out the next hymn. You find the page for Miss Frodsham and prop it in her hands. {if faith_sermon = comfort || faith_sermon = plain}Then you climb to the pulpit and, for the first time, preach one of your own sermons yourself.{else}Then you do the notices, slowly, including some from last year.{endif}

    *if random(20) + WIL >= 58
        At half past, the solicitor comes down the aisle, and stands for some time by Miss Frodsham. "Three," she says. "She looks very attentive." Then she asks what a person would have to believe, to join, and whether it's a lot.
        *effects: HAP+3, VIT-2
        *remember Kept Lot's Wife open with a congregation of two and a half
    *else
        At twenty-six minutes past, Miss Frodsham's hat comes off and rolls, as everything does, to the north-east corner. The solicitor fetches it. She puts it back on very nicely, with the pin, before she makes the call.

        It is trampolines by spring. You go once, to look. At the top of every bounce the children turn round to see if their mothers are watching.
        *effects: HAP-3, VIT-1
    *endif
> Go and ask the solicitor to join
    *if random(20) + CHA >= 60
        "I'm acting for the other side," she says. You say that so was everybody, at some point. She looks at the flask. She has been coming for three years and knows all the tunes.

        She signs the roll at a quarter past, and then, as a member, rings for the doctor.
        *effects: HAP+2, CHA+1
        *remember Made one convert, a solicitor
    *else
        "I can't," she says. "I'm so sorry. I'm Reform Jewish." She helps you lay Miss Frodsham along the pew, and loses the paperwork until after the funeral, so that it can be held here. It is the best turnout for years.
        *effects: HAP-2, CHA-1
    *endif
> Close the meeting properly
    You say the dismissal, which is "Go on, then, I'll catch you up." You turn off the urn. You see Miss Frodsham into the ambulance, and point Mr Leftwich towards the Baptists.

    The solicitor takes the key. At the corner you stop, and since your neck won't do it, you go round in a small circle with the stick.
    *effects: HAP-2, WIL+1
    *remember Was the last member of Lot's Wife
