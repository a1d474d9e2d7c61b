---
id: animal_ring
title: On the Draining Board
age: 12-18
requires: pet = jackdaw && !jackdaw_gone
weight: 100
---
*use
    pet, jackdaw_gone, animal_ring, money
    character jackdaw
*enduse

Mum takes off her wedding ring to do pastry, and puts it in the egg cup, and by dinner time on Saturday it is not in the egg cup. The only person who has been to the door is Norris Peake, who brings the coal. He is twenty and has been in trouble once, over a bicycle.

You were on the step. You saw {jackdaw} leave by the top of the window, flying a little nose-heavy, and go away over the roofs towards the middle of town.

You have already been through his usual places. You found seven teaspoons, a thermometer and the top set of somebody's teeth. After the teaspoons it was made clear that there would be one more chance, and that a man Dad knows has a way of doing it that they don't feel.

Mum keeps rubbing the dent in her finger. She does not want to get anybody the sack, she says. She has her coat on.

> Say what you saw
    Mum takes her coat off. Dad puts his on, and gets a sack, and carries it away down the street at arm's length.

    He is gone for three hours. When he comes back the sack is still moving. He says that the man was out. You learn long afterwards that he got as far as the gate, and the sack said, "That wants looking at," in his own voice, about the hinge; and it did.

    He builds a cage instead, beautifully. Alderman serves two years and never speaks to you in quite the same way.
    *set: animal_ring = told
    *effects: WIL+2, HAP-3
    *remember Informed on a jackdaw
> Say nothing
    Nothing is proved. The coal merchant just thinks it best. The next week it is a different lad, and the week after that you see Norris Peake outside the Labour Exchange, very clean, and he says hello to you.

    Mum gets a ring from the market, which turns her finger green. That night Alderman walks up the blanket and, with great tenderness, puts a piece of bacon rind in your ear.
    *set: animal_ring = hid
    *effects: HAP-1, WIL-3, INT+1
    *remember Let the coal boy take the blame for a bird
> Say that you took it, and lost it down a grid
    *if random(20) + CHA >= 58
        You say that you were trying it on. It is so stupid that they believe it at once.

        Mum does not shout. She says, "Well, it was only a ring," and goes on with the pastry, and you would have preferred the man with the sack. You do a paper round for two years to buy another, in all weathers, with the culprit riding on the bag.
        *effects: VIT+2, HAP-3, WIL+1
    *else
        Mum asks which grid. She asks which finger. She looks from you to the top of the window, where there is a small grey feather, and back to you, for some time.

        "You want to be more careful," she says, "the pair of you," and stops your pocket money until you are thirty. She never tells Dad.
        *effects: CHA-1, HAP+1
    *endif
    *set: animal_ring = took_blame, money -= 1
