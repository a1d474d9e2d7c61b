---
id: odd_phrase_book
title: The Exchange Student
age: 13-17
requires: odd_lot = 3
requires: schooling != truant
---
*use
    schooling
    odd_lot
*enduse

The school has been sent one foreigner, and it is your turn to have him on Saturday. His name is Joop. He has learned his English from a phrase book that belonged to his grandfather, and he will not go outside it.

"Good morning," he says, on the step. "I wish to see the manager."

You show him the Flash. He says that this room is too damp and he would like another. You show him the boat lift, and he asks at what hour it departs for Edinburgh. At dinner he looks for a long time at a plate of tripe, turning pages under the table, and says, "There has been an accident."

Afterwards you sit on the wall by the canal. He has been in England nine days. He has stopped turning the pages, and is looking at the water with his jaw stuck out, and his ears have gone red.

"I have lost my luggage," he says. It is in your hall; you fell over it. "I have lost my luggage. It is a small brown one. It is of no value except to myself."

> Borrow the book, and look for an answer
    *if random(20) + INT >= 58
        It is under _At the Garage_. "It can be mended," you read, "but not before Thursday."

        Thursday is when he goes home. He nods several times. "You have been most attentive," he says, and tries to tip you.
        *effects: CHA+1, WIL-1
    *else
        You lose your place, and tell him that these trousers are too tight under the arms. He stares at you. Then something comes down his nose, and he has to lie along the wall, saying "Send for a doctor," whenever he can get his breath.
        *effects: HAP+1, INT-1
    *endif
> Teach him something that is not in it
    You give him the three worst words you know, with the stresses. He writes them inside the cover. It does him a world of good, and on Monday, at the farewell assembly, he uses all three to thank the headmaster, and says who he had them from.
    *effects: CHA-2, HAP+1, WIL-1
> Look at the canal until it is over
    It takes about a quarter of an hour. A pram goes by, in the water.

    "The view is included," says Joop at last, and you say that it is, and you go in for tea.
    *effects: WIL+1, HAP-2
