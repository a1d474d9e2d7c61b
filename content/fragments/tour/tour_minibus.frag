---
id: tour_minibus
title: Sunshine Travel
age: 67-77
requires: tour_joined && !queenie_gone
requires: played:tour_first_night || age >= 74
weight: 60
topics: crime
---
*use
    tour_joined
    queenie_gone
    money
    tour_bus
    convicted
    ran_away
*enduse

Queenie's van has died, and you are due in Cumberland at seven. She tells you to wait outside the garden centre with the boxes. Ten minutes later she draws up in a white minibus with a tail-lift, sitting on a bag of compost to see over the wheel, and says a friend has lent it.

You are on the motorway before you notice that there is no key in the ignition, only a nail file. You are past Lancaster before a voice from the back says, "This isn't the way to the day centre."

There are three of them. They had stayed on board because they didn't want to look at plants. Mrs Bibby, Mrs Lomax and a Mr Singh, with a tartan flask.

"Ah," says Queenie, in the mirror. "Do any of you know how to work a spotlight?"

Mr Singh was thirty years on the railways and can work anything. Mrs Bibby asks if it is a kidnapping, because she would need her drops by nine. Mrs Lomax just looks out of the window at the hills, with her hand flat on the glass. A police car has been behind you since the services.

> Make her pull over, and own up
    *if random(20) + CHA >= 58
        You have your wrists half held out. But before you can begin, Mrs Bibby winds down her window and asks the officer whether he has nothing better to do than harass an outing. He had only wanted to say that there was a foot sticking out of the back door.

        You ring the day centre from the hall. They had not yet noticed, and are so anxious that this should go no further that they let you hire it on Fridays.
        *effects: WIL+1, CHA+1, HAP+1
    *else
        *set: money -= 1
        It takes four hours, at Kendal. The three witnesses, interviewed separately, each claim to have been driving. In the end you and Queenie are cautioned by a sergeant who calls you "young {you.man|lady|person}", and you pay for a taxi for everybody, the whole way home. {if convicted}He has your record up on his screen, and asks if you are working down to smaller things.{endif}
        *effects: HAP-2, WIL+1, CHA-1
    *endif
> Hand round the sequins and keep going
    The police car turns off at the next junction. {if ran_away = bus}The last time you went this far without telling anyone you had a tin of peaches on your knee, and you have the same feeling under the ribs, like a lift starting.{elseif ran_away = turned_back}You went home for a tin opener once, and it has taken you sixty years to get back on the bus.{endif}

    Mr Singh does the lights, Mrs Bibby takes the money and Mrs Lomax screams at the right moment, from the third row, with real feeling. You have them home by two. They ask what time on Saturday.

    The minibus is resprayed purple by somebody's nephew. The day centre gets a new one on the insurance, with better heating, so that it is hard to find anyone to feel bad about, though you do try.
    *set: tour_bus
    *effects: HAP+2, WIL-2
    *remember Stole a minibus with three pensioners in it
