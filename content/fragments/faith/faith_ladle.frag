---
id: faith_ladle
title: The Round
age: 15-23
requires: played:faith_looking_back && !pastor_gone
weight: 40
---
*use
    faith
    pastor_gone
    character pastor
*enduse

{pastor}, the minister, has put his back out, lifting a parishioner, and the soup has to go to 30, Bittern Street whether he can walk or not. He gives you the can from the vestry floor.

"Mr Kinsey. His boy went off the motorway in the spring. He won't let you in. You knock, he tells you what he thinks of God, you leave it on the step and bring back last week's." He shuts his eyes. "Don't say anything helpful."

Last week's is on the step, full. You knock. Mr Kinsey has got as far as opening his mouth before he sees that it is somebody else, somebody of about the age, with wrists coming out of their sleeves.

"Where's the other one?" he says. And then, "Go on, then. You're chapel. What was it _for_?"

> Say that his son is in a better place
    *requires: faith != none
    "He was in a good place," says Mr Kinsey. "He was in the back bedroom."

    You hear the chain go on. You carry both cans back, having forgotten to put one down. Tuke says that he said the same thing himself, his first year, and that the woman hit him with a clothes prop, and it was the only training he ever had.
    *effects: HAP-3, INT+1
> Say you don't think it was for anything
    "No," he says. He seems to have been leaning on a door that has opened. "No, it bloody wasn't, was it?"

    He has you say it again to his wife, who is on the stairs. You don't know whether you have done something good or something dreadful, and when you ask Tuke he says that it's generally like that, and did you get the can?
    *effects: WIL+1, CHA-1, HAP-1
> Say that it's oxtail
    "It's never oxtail," he says. He takes off the lid to prove it. He pokes about with a finger, and tastes the finger, and says that it's an absolute disgrace, and what is that, is that a _prune_? He takes it indoors to show somebody.

    Next week the can is on the step, rinsed, with a note of complaint.
    *effects: HAP+2, INT-1
    *remember Got a bereaved man to take in his soup
