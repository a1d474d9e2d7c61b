---
id: odd_fresh_water
title: Fresh Water
age: 22-36
requires: odd_lot = 2
---
*use
    odd_lot
    deep_end
    place baths
*enduse

You have always thought of yourself as a strong swimmer. You learned at {baths}, like everyone, and have the certificate for a mile. So at a cousin's wedding, at a hotel in another county, you stroll to the deep end of the pool, lie back on the water with a plate of sandwiches on your chest, and go straight to the bottom.

It is very interesting. The sandwiches are all up there, and you are down here.

> Work out swimming from first principles
    *if random(20) + VIT >= 60
        It turns out that the arms and legs are meant to be doing something. You had thought they were for steering. You reach the steps by a method that a child on the side describes as "fighting a deckchair".
        *effects: VIT+2, CHA-1
    *else
        You get as far as the principle. A waiter does the rest, with the pole they use for leaves.

        "Ollerwich?" he says. "We get one most summers."
        *effects: VIT-2, CHA-1
    *endif
> Walk to the shallow end
    It is uphill, which helps. You come out of the water by inches, at a steady pace, still holding the plate. The bride's father, who has seen the whole thing, asks you later what line of work you are in, and whether you would ever consider bomb disposal.
    *effects: WIL+1, VIT-1

{if deep_end = jumped}You think of yourself going off that top board as a child, with such a fine opinion of your own courage, into the safest water in England.{elseif deep_end = climbed_down}You came down twenty-six rungs once, in front of everybody, because something told you that water was not to be trusted. It is nice to have it confirmed.{endif}
