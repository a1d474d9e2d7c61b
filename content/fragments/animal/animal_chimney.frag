---
id: animal_chimney
title: Something in the Flue
age: 8-12
requires: side_lot = 1
weight: 150
---
*use
    side_lot, born, pet
*enduse
*declare
    character jackdaw { name: Alderman, pronouns: he_him, role: "a jackdaw", gone: jackdaw_gone }
*enddeclare

{if born = boat}The stovepipe{else}The chimney{endif} has been swearing since Sunday. Dad listens to it with his head on one side. "That wants looking at," he says, as he does about most things, and he takes off a plate and puts his arm in up to the shoulder, and a pound of soot falls out on the hearth and walks off.

Washed, it is a young jackdaw, with a grey hood, a bent wing and eyes like two peppermints. It goes up and down the fender with its hands behind its back. Mum says that it looks as if it is about to open a swimming bath, and so it is called {jackdaw}.

Nan Tibb says that a bird in the house is worth two in the coffin.

He needs feeding every twenty minutes, from dawn, with chopped worm, on the end of a paintbrush. You do it for five weeks. Then one morning the wing opens properly, and he gets as far as the top of the door, and looks at the window, and looks at you.

> Keep the window shut a bit longer
    A bit longer turns out to be all it takes. When you do open it he leans out, inspects the weather, and comes back in.

    He sleeps on your bedrail. He rides to school on your head and is waiting on the railings at four. All your clothes have a white stripe down the back, and other children's mothers do not ask you in.
    *set: pet = jackdaw
    *effects: HAP+3, CHA-2
    *remember Brought up a jackdaw on the end of a paintbrush
> Open it
    He goes without a glance, like someone leaving a shop. You had prepared a few words. You wash the paintbrush and lie on your bed with your shoes on.

    At six there is a knock on the glass. He has been to see the other jackdaws, and they were not at all what he is used to. From then on he keeps his own hours, like a lodger, and you never know on any given night that he will come, and he always does.
    *set: pet = jackdaw
    *effects: WIL+2, HAP-1
    *remember Let a jackdaw go, without success

That autumn you are alone with your homework when Dad says, just behind you, "That wants looking at."

You cover it with your arm. But Dad is out. On the back of the chair, Alderman shakes his feathers, and does the cough as well.
