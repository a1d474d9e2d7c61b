---
id: moth_answer
title: Further to Your Question
age: 75-86
requires: friend_lot = 3 && moth_gone
topics: bereavement
weight: 80
---
*use
    friend_lot, moth_gone, moth_question, moth_search
    character moth
*enduse

This one has a label, and a letter with it, from a district nurse. She is sorry to be writing. It was very peaceful, and {moth} had asked her to be sure to record it, but she is afraid that she pressed the wrong button.

The label says ANSWER.

Wind. A chair. Then a cracked, unused, perfectly familiar voice, carrying straight on.{if played:moth_ground} It is sixty years or more since you lay beside a drain, at four in the morning, and asked {if moth_question = why}why Moth did it{elseif moth_question = friends}whether you were friends or just held things{else}what the best sound was{endif}.{endif}

*if moth_question = why
    "Because it goes," it says. "I thought there must be more to it than that, so I didn't like to say. But I've been into it, and there isn't. It all just goes, and nobody seemed to be doing anything."
*elseif moth_question = friends
    "Yes," it says. There is a long pause. "Sorry. I wanted to be sure it wasn't just the holding things. So I went where you couldn't hold anything, and gave it fifty years. And it's yes."
*elseif moth_question = best
    "I've not heard them all," it says, "so this is provisional. But it's somebody you know, coming up your stairs, when they don't know yet that you're in. Second is a goose."
*else
    "You asked if I wanted the rest of your chips," it says. "Outside the Baths. I've gone back and forth on it. I think I did."
*endif

The chair creaks. "{if moth_search = found}It was nice when you came. I've kept the eggshell.{elseif moth_search = missed}It was the next island along. I did wave.{elseif moth_search = replied}Thank you for the bin lorry.{elseif moth_search = left}Thank you for not coming. I could hear you not.{else}I hope that these have been arriving.{endif} Now I've got one for you. There's no rush. What was it like, stopping in the one place?"

The rest of the side is blank, and the tabs have been left in.

> Press Record and answer straight away
    You say that it was all right. You say that they have changed the one-way system. Then you find that you are going along Pump Street, shop by shop, saying who had it before, and what they died of, and what was said at the time, and when the machine clicks off you have only got as far as the key-cutter's, and you have to send out for more tapes.

    There are nine in the end. You post them to the nurse.
    *effects: HAP+2, VIT-1, INT+1
    *remember Explained Ollerwich to a district nurse, in nine cassettes
> Open the window, and press Record
    You stand the machine on the sill, facing out. A bus changes down. Somebody is jacking a garage, and somebody is calling a child or a dog. You sit beside it, not talking, until the side runs out.
    *effects: HAP-1, WIL+1
> Give it some thought
    It is a good question and deserves better than the first thing that comes into your head. You put the cassette on the mantelpiece. People ask you, now and then, whether you ever replied, and you say that you have not forgotten, a little sharply.
    *effects: WIL+1, CHA-1, HAP-1
    *remember Owed Moth Hulse an answer
