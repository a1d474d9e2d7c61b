---
id: end_animal_opinion
title: A Second Opinion
age: 58+
kind: ending
requires: played:animal_chimney && jackdaw_gone
weight: 30
requires: home != almshouse
---
*use
    home
    jackdaw_gone, animal_ring, dads_level, married, children, child_gone, money, animal_dog_at
    character jackdaw
*enduse

There is grass growing out of the gutter, and {if money >= 7}although you could afford a man, you would have to listen to him{else}a man would want paying{endif}, and you are very nearly at the top when something goes off softly behind your left eye, and you find that you have come down again.

It is not uncomfortable, the flower bed. You can see a lot of sky. {if married}Indoors the radio is on, and you will not be missed until the pips.{elseif children && !child_gone}Josie rings on Sundays, and it is Friday.{else}Nobody is expected.{endif} {if dads_level = learned}You notice, as Dad taught you with the brass level, that the whole back wall is out by about two degrees.{elseif dads_level = pocketed}Something is digging into your hip, and it is Dad's brass level, which you always meant to give back.{endif} {if animal_dog_at}Your legs seem to be in the air. You begin to see what the greyhound saw in it.{endif}

One lands on the gutter, and then three more. Then they are all along the ridge, in their grey hoods, with their hands behind their backs: {jackdaw}'s people. One comes down the ladder, a rung at a time, and walks up your front, and examines you with each eye. {if animal_ring = told}You would like to say that you are sorry about the cage.{elseif animal_ring = hid || animal_ring = took_blame}You never gave the family away, and you hope that this is known.{else}You have no worm on you.{endif}

"That wants looking at," says Dad.

You are so glad that he is here. He will have brought the right tools. You shut your eyes and leave it with him, and feel somebody, very gently, trying your buttons.
*die A stroke, up a ladder, with jackdaws attending
