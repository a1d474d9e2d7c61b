---
id: funeral_own_plot
title: Dead Reckoning
age: 75-89
weight: 100
requires: job = undertaker
requires: !clive_gone
---
*use
    character clive
    job, clive_gone, widowed, met_tadek, funeral_prosser, funeral_blind
*enduse
*declare
    enum funeral_course { family, prosser, unplotted }
*enddeclare

The young woman who has the business now has brought round the roller blind with the true map of the graves on it, and a ruler, and a bag of the soft mints. She says there is no hurry. She has a way of glancing at you from head to foot that you taught her.

It is a problem in navigation. Nobody in that cemetery stays where they are put, so it's no good asking to go next to somebody. You have to aim for where they'll be.{if funeral_blind = shown} Since you showed the town the map, it has become quite a hobby, and there's a column in the _Packet_.{endif}

"I did your old driver on Tuesday," she says. She means {clive}. "He'd booked the Gold, but he'd filled the form in wrong and put himself down as the venue." She shows you the pin. It is the only one on the whole blind that is moving uphill.
*set: clive_gone

> Set a course to catch up with {if widowed && met_tadek}your piano tuner{else}your own people{endif}
    *set: funeral_course = family
    It is a stern chase. But in polished oak, with a rounded end, going in just above the yew, you would draw level under the bowling green in a century or so, and come alongside.

    "You'll need to go by next spring to get the current," she says, and then, "Sorry."
    *effects: HAP+3, VIT-1
    *remember Plotted a course to catch up with the dead
> Ask to be put in the way of Mr Prosser
    *requires: played:funeral_wrong_man
    *set: funeral_course = prosser
    "Which one is he?"

    {if funeral_prosser = swapped}"That's what I want to find out,"{elseif funeral_prosser = told}"The one with the cider. I should like to see how he's getting on,"{else}"It says the Major," you tell her, and explain the small _S_. She has always wondered. "I feel I ought to introduce myself,"{endif} you say. She rules the line without comment. She has had a Prosser of her own by now; you can tell from how she checks a label.
    *effects: INT+1, HAP+1, WIL-1
> Shut your eyes and stick the pin in
    *set: funeral_course = unplotted
    You have known for sixty years where everybody was going, and you would like a surprise.

    She looks at where it's landed, and her mouth twitches. "Don't tell me," you say.

    "I wasn't going to. Do you _like_ Methodists?"
    *effects: HAP+2, INT-2
