---
id: dessie_gerald
title: Lot 62
age: 58-70
requires: friend_lot = 1 && !dessie_gone
weight: 100
---
*use
    friend_lot, dessie_gone, dessie_lion, dessie_eulogy, money
    character dessie
*enduse

There is an hour before the coach leaves Rhyl, and a saleroom is showing the effects of a circus proprietor's widow: plumes, buckets, a very small car. At the back, under a dust sheet, something is standing on castors, and one of its feet is sticking out. The foot is white.

The brass plate says GERALD. The porter goes by with a customer's umbrella, and, from habit, holds it behind his back. "We were told to," he says. "It's in the will."

There is a shoebox with the lot. Posters: _Captain Mottram and His Forest-Bred Lion_. A photograph of a man with ears like a cup, lowering a delighted baby into an open mouth. And twenty-one birthday cards to Master D. Mottram, every one marked _Not known_ in the handwriting of Dessie's mother.

You sit down on a drum. Dessie always said that his father was a lion tamer. {if dessie_lion = punctured}You can hear yourself saying that there wasn't any lion, by the coke heap, in your sensible little voice.{elseif dessie_lion = backed}You once told the whole playground that you had met this animal. You lean in. Wet doormat.{else}Ever since the infants he has been saying it.{endif}

> Buy the lion and take it round
    *set: money -= 1
    It goes home on the roof of a taxi. You wheel it up his path and ring the bell.

    {dessie} takes off his glasses and puts on his other glasses. He goes down the step in his slippers and puts his hand, and then, with some difficulty at his age, his head, into the mouth.

    "But I made it _up_," he says, from inside. "I thought I made it up."

    He gives you the box to hold and reads the cards one at a time, in order, on the step. Then he asks you, in a small voice, which of the others you think might have happened. He has started to worry about the twin.
    *effects: HAP+4, VIT-2
    *remember Brought Dessie Mottram his father's lion, on the roof of a taxi
> Ring him up and say that you are sorry you ever doubted it
    "Doubted what?" says {dessie}.

    You tell him. You describe the foot. There is a silence, with a quiz programme in it.

    "That's very good," he says. "That's really very good, the bit with the porter. I always knew you had it in you." And nothing will shift him. {if dessie_eulogy = truth || dessie_eulogy = refused}He is touched that you, of all people, should go to the trouble.{else}He thinks that it is the nicest present he has ever had.{endif} By the time you have gone back for the photograph, the lot has been knocked down to a theme pub.

    He tells everyone about it. "{you} saw my dad's lion in Rhyl," he says, and winks at them.
    *effects: CHA-1, HAP+1, WIL-1
> Bid for the box alone, and put it in your wardrobe
    He has had a father for sixty years who could not leave a lion. This one could have got on a bus. And it would cost him his mother, too, whose grave he does every Sunday with nail scissors.

    You keep the cards behind your winter things. Each year, on his birthday, you copy out the message from one of them into the card you have bought, and sign your own name.

    "'Chin up and never turn your back,'" {dessie} reads. "You do put some funny things."
    *effects: WIL+2, HAP-2
    *remember Kept the proof of Dessie Mottram's lion in a wardrobe
