---
id: bernie_keys
title: Candidate's Own Vehicle
age: 72-82
weight: 80
requires: (partner = bernie || bernie_friend) && !bernie_gone
---
*use
    bernie_friend
    bernie_gone
    bernie_navigator
    money
    partner
    ran_away
    character bernie
*enduse

There is a bit of privet in the wing mirror, and last week there was a bit of somebody's gate. {bernie} says that they are putting things nearer the road. On Tuesday she waited four minutes for a pillar box to cross.

Her optician has written, and her nephew has been down from Leeds with a leaflet and gone back with a flea in his ear. Everybody has now had a turn but you. The keys are on the hall table, in the dish, and she is watching you not look at them.

> Get a clipboard, and tell her she is booked for ten past two
    She puts on a skirt for it. You have her read a number plate, which she does fluently, since it is her own. Then you take her round the old route, saying nothing, as she taught you.

    She is beautiful. Every gear goes in like a foot into a slipper. At the school she glides over the crossing at twenty miles an hour, and the lollipop man steps back on to the kerb with his arm across two children, and she does not see him. She sees you write.

    She parks. "What was it?"

    You tell her. She holds out her hand for the pen, and fills in the rest herself, pressing hard, and signs in both places.

    "Good test," she says. "Fair."
    *effects: WIL+2, HAP-2
    *remember Failed Bernie on her driving test
> Take the rotor arm out, and be baffled
    *if random(20) + INT >= 62
        The garage is in on it. The part has to come from Japan, and then there is a typhoon. She sits in the car most afternoons with the radio on, and people have started getting in beside her to talk.

        "Shocking, about that typhoon," she says, in the second year. "You want to move it out of the tea caddy. It's making the tea taste."
        *effects: HAP+2, WIL-2
    *else
        She has it diagnosed in one turn of the key, by ear, and makes another out of a curtain hook. To teach you a lesson she drives to Buxton. The police bring her back from a golf course, very small in the rear seat, and it is a stranger of twenty-four who takes the keys, and calls her sweetheart.
        *effects: HAP-4, INT-1
    *endif
> Ask her for one last run, somewhere with nothing to hit
    {if ran_away = turned_back}You once set out for the sea with a tin of peaches and lost your nerve at the bus stop. This time you bring an opener.{elseif ran_away = bus}You know the way: you did it on the 41 as a child, with a tin of peaches you could not get into. This time you bring an opener.{endif} You get her driven to Southport, where the tide goes out for two miles, and change places on the sand.

    "Anything?" she says.

    "{if bernie_navigator}Flat out, straight, four thousand yards{else}Ireland{endif}."

    She gets ninety-one out of it. She does a handbrake turn that puts your teeth in the door pocket{if ran_away = bus || ran_away = turned_back} and peaches all over the roof{endif}. Then she switches off, winds down the window, and throws the keys as far as she can, and you both sit there, very happy, until it occurs to you about the tide.
    *set: money -= 1
    *effects: HAP+3, VIT-3
    *remember Did ninety-one on Southport sands with Bernie
