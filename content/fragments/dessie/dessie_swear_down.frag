---
id: dessie_swear_down
title: Never Better
age: 74-85
requires: friend_lot = 1 && !dessie_gone
topics: bereavement
weight: 70
---
*use
    friend_lot, dessie_gone, dessie_backed, dessie_eulogy, dessie_wife
    character dessie
*enduse

{dessie} says that he has never felt better. He says that they are only keeping him in because the students have never seen such a heart, and that the tube is a new kind of radio.

You have brought grapes. He has told the ward that you are his bodyguard.

"They're letting me out Thursday," he says. "I thought we might go to Lisbon. I've told so many people about it. I'd like to see if I got it right."

The nurse has already had a word with you in the corridor. He is watching you over the sheet, with the good eye, and it is the look he gave you at school, with his back to the coke heap: _ask {you}._

> Say that you have got the tickets
    *set: dessie_backed += 1
    Window seats. You tell him that the airline remembers him, and that they want him to come up front for the landing. You do the approach, over the river, with the trams and the washing, all of which you had from him. {if dessie_backed >= 4}It comes easily. You have had a lifetime's tuition.{else}You are not much good, and he has to help you with the customs.{endif}

    "Swear down?" says Dessie.

    You swear down.
    *effects: HAP-1, CHA+1, WIL-1
    *remember Flew Dessie Mottram to Lisbon from a bedside chair
> Ask him for one true one
    He thinks for so long that you look at the machine.

    "That toffee," he says. "It wasn't the King of Spain's. I'd had it in my pocket three weeks. I was waiting to see who I wanted."

    Then he says that he once ate a whole piano, for a bet, to take the taste away.
    *effects: HAP-2, WIL+1

*set: dessie_gone
He dies on the Wednesday. {if dessie_eulogy = lies || dessie_eulogy = truth || dessie_eulogy = refused}Hardly anybody comes, having been caught that way before. Several people look in your shed.{else}Hardly anybody comes, because nobody who is told believes it.{endif} {if dessie_wife = married}Marguerite sends him off in the cap.{endif}

At the back of the crematorium there is one stranger, an old man with an Australian tan, who says that he only traced the family last month and is sorry to have missed him. They were separated as babies. He has ears like a cup.
*effects: VIT-1
