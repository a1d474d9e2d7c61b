---
id: animal_wild
title: The Town Hall Clock
age: 66-86
requires: played:animal_chimney && jackdaw_gone && father_gone
weight: 80
---
*use
    jackdaw_gone, father_gone, animal_ring, wall_name
    character jackdaw
*enduse

A young woman in a cagoule has been standing in the market place for three weeks with a dish on a stick. She stops you because you look as though you have been here a long time.

"It's a contact call," she says. "It's only in this one population. Five syllables, falling, and then a sort of cough. We think that it may mean a hawk."

She does not need to play it. It is getting on for dusk, and they are coming in over the roofs in hundreds, and settling on the Town Hall, on every cracked ledge and sagging gutter. It starts at one end and goes along.

"That wants looking at." "That wants looking at." "That wants _looking_ at."

It is Dad. It is twenty generations since {jackdaw} got it from him and took it up to the clock, and they have not dropped a thing. You can hear that he has a pencil in his mouth.

"Are you all right?" says the young woman. "Do you want to sit on my box?"

> Tell her who it is
    She takes it all down: Len, his dates, his views on gutters. It comes out in a journal, with a graph of him. He is Call Type L, and is spreading towards Winsford at about a mile a year.

    She sends six copies. You take one up to the cemetery and read him the summary, and from the yew tree somebody passes a remark about the headstone.
    *effects: HAP+3, INT+1, WIL-1
    *remember Got Dad into a journal of ornithology
> Say that it probably does mean a hawk
    It is her doctorate, and he was always a private man.

    But you take to coming down at that time of day with a bag of crusts, and with anything that has been bothering you: a hinge, a letter from the hospital, a knee. You put it on the bench beside you and get an opinion.
    *effects: WIL+2, HAP+1, CHA-2
> Ask whether she has been inside the clock
    *requires: animal_ring = told || animal_ring = hid || animal_ring = took_blame
    She has. She has taken out the old nest in layers, like Troy, and has it all in bags in her van. It is in the bottom one, with a thermometer: a thin gold ring, with pastry in the hallmark.
    *if animal_ring = hid
        Norris Peake is in the sheltered flats behind the gasworks. You take it round and tell him the whole thing, standing up. He turns it over for a while.

        "I'd have been on the coal all my life," he says. "I'd have had a chest." You begin to say that you are glad it turned out for the best. "I didn't say that," says Norris, and keeps the ring.
        *effects: WIL+3, HAP-2
        *remember Told Norris Peake the truth, half a century late
    *else
        It goes as far as your second knuckle. {if animal_ring = took_blame}You did say that you had been trying it on.{else}She needs a signature for it, and under _Relationship to finder_ you put _Informer_.{endif}

        You take it off to do pastry, and shut the window first.
        *effects: HAP+3, VIT-1
        *remember Got Mum's ring back from the jackdaws
    *endif

*if wall_name = name || wall_name = curse
    She has one other puzzle, from a nest in the chimney of Plumb House: a flake of old plaster with a child's writing on it. {if wall_name = name}It is the first three letters of your name, from the day you climbed in. You say that it looks Roman.{else}It says LEFT SOMETHING ON, and is the end of the curse you wrote there, the day you climbed in. She says that she has been back to her van three times today to check.{endif}
*endif
