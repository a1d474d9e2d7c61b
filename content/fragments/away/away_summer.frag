---
id: away_summer
title: Vlissegat
age: 17-21
requires: kin_lot = 2
weight: 100
---
*use
    kin_lot
    away_papers
    money
    born
*enduse

On your first night in Vlissegat you put a pencil on the table and it stays there. You give it a nudge, and it stays there instead. In the morning you walk into the side of the door, and for a week you go along the quays in a slow curve, correcting for a slope that is four hundred miles away.

The summer job is on the swing bridge. A ship hoots; you ring a bell, lower two poles and lean on a lever, and the main road turns sideways with a long iron yawn. Mr Oost, the bridgemaster, has had thirty assistants, and says you are the first who could feel when the deck was a hair out of true. {if born = jackers}You say it runs in the family.{elseif born = boat}You say you were born going under these.{else}You say it is just that nothing else here is.{endif}

In September he lays a grey card on the desk. It is a permit for life, with your name typed on it and no photograph. When he retires you would have the bridge, the house beside the bridge, and the cap.

You think about it all night, and cannot make it come out as yes. Why not?

> They would never manage at home
    They have managed so well that there is a sewing machine in your room. But you don't know that yet.
    *effects: HAP-1, CHA+1
> You can see the whole of it from here
    You can, too. From the cabin window you can see the house, the school, the clinic and the cemetery, all on the level, in that order.
    *effects: INT+1, WIL-1
> You have not slept properly since June
    You have tried putting two legs of the bed on a dictionary. It isn't the same.
    *effects: VIT-1, HAP+1

On your last evening you eat at the eel house. The washer-up is about your age and your height, came off a ship in the spring without anyone's permission, and sleeps on the potatoes. You have been swapping words all summer through the hatch. {you.They} {you.has|have} about sixty, and all in your accent.

The card is on the table, under the vinegar. {you.They} {you.wipes|wipe} round it, twice.

> Push it through the hatch
    "Which is the front name?" You point. {you.They} {you.tries|try} it, and you correct the vowel, and {you.they} {you.tries|try} it again. It is strange to hear it said so carefully.

    "Mr Oost has very bad eyes," you say.
    *set: away_papers = given
    *effects: HAP+1, WIL-1
> Mention what the boat home costs
    It comes out of a sock, in coins, still warm, and it is the whole sock. You travel home in a cabin with a basin. You keep getting up to wash.
    *set: away_papers = sold, money += 1
    *effects: HAP-2
> Pay the bill, and don't check the table
    People leave things in restaurants all the time. You are halfway across the North Sea before you go through your pockets, quite thoroughly, for the benefit of nobody.
    *set: away_papers = left
    *effects: WIL-2, CHA+1
*remember Worked the swing bridge at Vlissegat for one summer
