---
id: legacy_albion_street
title: 14 Albion Street
age: 46-58
weight: 150
requires: born = prefab
---
*use
    job
    mother_gone
    born, money, father_gone, sister_gone, legacy_kept
    character father
    place board
*enduse

*tmp count rooms = 0
After a dry summer the ground opens again at the end of Albion Street, and there, thirty feet down, at the bottom of a ramp of clay, is your front door.

{if job = assessor}You have been sent by {board} to see that nobody goes near it. You have never been allowed to handle the claim, which is receiving attention.{else}The man from {board} says that nobody is to go near it, and that he is going for his lunch and will be an hour. The claim, he adds, is receiving attention.{endif}

You have brought the key. It has hung on one nail or another since the night you were born. {if !father_gone}{father} won't come down; he says he would only see things that want doing.{else}Dad oiled it every New Year's Day.{endif} It turns as if you had been out for a paper.

The brine has been in and gone again. Everything is exactly where it was, and everything is white, furred with crystals, and flashes when you move the torch. You have never been here. It is the only place your family ever called home without adding "for now".
*goto hall

*scene hall
> Go into the kitchen
    *once
    *set: rooms += 1
    Two cups, one with a spoon in. A pair of stockings over the rail, stiff as antlers. On the table is a coupon, half filled in, and you can see the place where the pen went off across the cloth.

    You look in the front room for the piano, which has been item one on the claim for half a century. There is no piano. There is nowhere a piano could have gone.{if !mother_gone} Mum, when you raise this, will say that she had entered for one.{endif}
    *goto hall
> Go up to the back bedroom
    *once
    *set: rooms += 1
    On the floor by the small bed, where it was put back, is a knitted elephant. Gail was allowed one toy that night and chose the other. {if !sister_gone}You put it in your coat. When you give it to her she will say that it was bigger, and then leave the room.{else}You put it in your coat, and wonder what it will cost to send to New Zealand.{endif}
    *goto hall
> Try the door at the end of the landing
    *once
    *set: rooms += 1
    *effects: HAP+1
    Nobody ever mentioned this room. It is about six feet square. It has been papered with ducks, all but the last strip, and the paste brush is lying across the bucket. He thought he had three more weeks.

    There is a cot, home-made, much stronger than it need be. You have always understood that you were put in a drawer because the family did not go in for fuss.
    *goto hall
> Carry out what you can, as evidence for the claim
    *requires: rooms >= 1
    *set: money += 2
    *effects: WIL+2, VIT-2, HAP-1
    You make a dozen trips, and set it all out on the pavement: the chairs, the clock, the fish knives. Faced with the fish knives, the Board settles. The cheque is made out to _the infant {you.family}_.

    It rains that night. In the morning there is a row of ordinary rotten furniture, standing in a white puddle.
    *remember Got the Albion Street claim paid
> Switch off the landing light, and lock up
    *requires: rooms >= 1
    *effects: HAP+3, WIL-1
    It was on when the house went down; Dad used to bring it up whenever the bill came. The switch crunches, and goes over.

    Outside, you try the handle, come away, and go back and try it again. They fill the hole on the Monday. You hang the key on its nail.
    *set: legacy_kept
    *remember Used the key to 14 Albion Street, and locked up after
