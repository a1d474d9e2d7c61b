---
id: animal_greyhound
title: Prompt Payment
age: 36-47
requires: side_lot = 1 && pet != dog
weight: 100
---
*use
    child_born_at
    side_lot, pet, animal_dog_at, animal_ring, partner, children, spare_coat
*enduse

A man outside the post office asks you to hold his greyhound for a minute, and gets on a bus.

There is an envelope tucked in the collar. Her name is Prompt Payment. She is three. She has run in forty-one races and come last in thirty-nine; in the other two she did not come at all. _Does not like: stairs, lino, men in hats, being looked at. Do not leave near butter._

She is the colour of a wet pavement and looks like a bicycle somebody has tried to fold. She is leaning on you with her whole weight, and trembling, and while you are reading she eats the envelope.

{if animal_ring = hid}You had a good look at the man, as the bus pulled out. He was very clean. You are almost sure that it was Norris Peake, who used to bring the coal, and that he waved.{elseif played:animal_chimney}You swore after Alderman that you would never again live with a criminal.{endif}

> Take her home
    You carry her over the lino. She gets on to the settee, turns on her back with all four legs in the air, and stays there, with short breaks, for the rest of her life.

    In the first month she has two pounds of butter, a hearing aid and the Christmas cake. She screams if a leaf touches her. The smell, which comes without warning or sound, takes the shine off the furniture. {if partner = tadek}Tadek says that she is the first creature he has met who understands the situation.{elseif partner = bernie}Bernie times her over fifty yards and will not say the figure.{elseif partner = lal}Lal's notes, which are left in food, stop reaching you.{else}You watch television from a hard chair.{endif} {if children && age - child_born_at >= 6}Josie asks what the dog does that she would not be allowed to, and starts a list.{endif}
    *set: pet = dog, animal_dog_at = age
    *effects: HAP+2, CHA-1, VIT+1
    *remember Was left holding a greyhound
> Take her to the dogs' home
    It is two miles, and she has to be lifted over a painted line. The woman at the desk says, "Oh, not _again_," and shows you the pen, which is clean, and has a concrete floor and a bucket.

    Prompt Payment walks in and stands facing the wall, like someone who knows where everything is.
    > Sign the form and go
        You are quite right. You are in no position to keep a dog. You hear later that she has gone to a retired judge, with underfloor heating, and has ruined him.

        You find one grey hair on your coat, and then, for about six years, others.
        *effects: WIL+2, HAP-2
        *end
    > Say that you only came in to ask what she eats
        "Everything," says the woman, and has the gate open before you have finished. You get a taxi back. The dog is sick in it, and there is part of a hat in the sick.
        *set: pet = dog, animal_dog_at = age
        *effects: WIL-2, HAP+2
        *remember Failed to hand in a greyhound

*if spare_coat = gave || spare_coat = kept
    When the cold comes she needs a coat. The only make that fits is a Bunce, in navy, with toggles, and the label says, _Founded by Ivor Bunce, who was never cold._ {if spare_coat = gave}It is your own school duffel, to the stitch, with two more sleeves. When you send off the guarantee card, your money comes back by return, with a slip marked _Not to this customer_.{else}You think of a boy in a sleeveless pullover, on the corner of Bittern Street, and of your hotpot. You buy the one with the fleece lining, and the hood.{endif}
*endif
