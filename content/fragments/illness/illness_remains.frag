---
id: illness_remains
title: The Surviving Part
age: 73-83
requires: played:illness_offer
weight: 60
topics: illness, bereavement
---
*use
    illness_donor
    illness_logbook
*enduse

Lionel Thrupp, your perfect match, has died in excellent health, under a caravan awning in a high wind. There are seven at the crematorium, and two of those are early for the next one.

*if illness_donor
    Phyllis has put you in the front row, with the family. On the order of service it says _Most of Lionel Thrupp_.
*else
    In his will he has left you the kidney, though the hospital says that it is too late and would you all please stop ringing.
*endif

The celebrant, who has been able to find out only that he was punctual, asks if anyone would like to say a few words. The tape of the organ hisses. His widow is looking at her gloves.

> Get up and say he was a lovely man
    You say he lit up a room. You say that everybody has a Lionel story. It goes quite well, and afterwards Phyllis takes you aside by the wreaths.

    "Who was that about?" she says. "He sounded nice."
    *effects: CHA+1, WIL-2
> Get up and say you couldn't stand him
    You give examples. At the one about the birthday card there is a groan of recognition from the back, and his brother calls out, "He invoiced me for a _sandwich_." It takes ten minutes to get through everybody's.

    Then you say that of all the people in this town who liked you, and there were several, it was Lionel who turned up with his own dressing gown. You had planned a sentence after that, but it doesn't come, and you stand there until they do the curtains.
    *effects: HAP-2, WIL+2
    *remember Spoke at Lionel Thrupp's funeral, accurately
> Read out the logbook
    *requires: illness_logbook = honest || illness_logbook = forged
    {if illness_logbook = forged}You give them the weekend in Buxton. It never happened, but he had it by heart, and Phyllis's lips move.{else}You give them the curry, the sea, and the night on the table. The two who are early ask afterwards if he was in show business.{endif}
    *effects: HAP+2, CHA+1
> Stay in your seat
    The celebrant gives it a full minute. The service finishes four minutes under, which Phyllis says he would have appreciated.
    *effects: HAP-2, CHA-1

*if illness_donor
    She takes to calling on Wednesdays. She doesn't want conversation. She sits on your left with the television on, and about nine o'clock, when you get up to go to the lavatory, she looks at her watch and says, "That's him."
*else
    A final statement comes in the post, which he must have prepared in advance. _Account closed. It was no trouble._
*endif
*effects: VIT-1
