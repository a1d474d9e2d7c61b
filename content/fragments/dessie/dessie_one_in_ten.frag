---
id: dessie_one_in_ten
title: One in Ten
age: 33-44
requires: friend_lot = 1 && !dessie_gone
weight: 60
---
*use
    friend_lot, dessie_gone, dessie_backed, dessie_wife, money, spare_coat, bottle_note
    character dessie
*enduse
*tmp count heard = 0

You have kept a rough tally over the years, and one story in ten is true. He really was struck by lightning. So when {dessie} sits down opposite you in the launderette with several pieces of news, and needs two hundred pounds by Friday for whichever you fancy, you cannot simply get on with your towels.

{if dessie_wife = married}"Marguerite's all for it," he says. "She said, go and ask {you}."{elseif dessie_wife = lost}He has the pilot's cap with him, as he generally does. He keeps his pegs in it.{endif}
*goto news

*scene news
{if heard = 0}He rubs his hands. "Where shall I start?"{elseif heard = 1}"Or," says Dessie.{elseif heard = 2}Your wash goes into its spin. He raises his voice.{else}He waits, with his eyebrows up.{endif}

> Hear about the eels
    *once
    *set: heard += 1
    The Japanese are mad for them. He knows a man with a bath. You would be buying a quarter share in four thousand elvers, which are at present in the Sargasso Sea but have been told where to come.
    *goto news
> Hear about the painting
    *once
    *set: heard += 1
    It is in the back of the dry cleaner's, blocking a draught. It shows a cow, and it is by a Dutchman so famous that Dessie is not allowed to say the name. He has licked a corner, and it tastes three hundred years old.
    *goto news
> Hear about the man who was asking after you
    *once
    *requires: spare_coat = gave || spare_coat = kept
    *set: heard += 1
    "Ivor Bunce. No coat. He's a millionaire, he's in quilted linings. Pulled up in a car as long as this shop and asked if you were still about."
    *if spare_coat = gave
        You laugh, and Dessie says, "Oh, and he left this," and hands you an envelope that has been through at least one wash. It holds a cheque for one child's duffel, with thirty years' compound interest. So that is the one in ten used up, you think; though you have never been sure that it works like that.
        *set: money += 1
        *effects: HAP+2
    *else
        You ask what Ivor wanted. "Nothing. He said, was it still stuffy round here. He said you'd know."

        You never told Dessie about that walk home in the snow. You never told anybody.
        *effects: HAP-2
    *endif
    *goto news
> Hear about the sauce bottle
    *once
    *requires: bottle_note = address || bottle_note = lie
    *set: heard += 1
    *if bottle_note = lie
        For once he lowers his voice. When he was nine he fished a bottle out of the cut, below the boat lift, with a note in it from a royal child held captive in Ollerwich. He has never told a soul. He has been making inquiries ever since. "They'd be about our age now," he says. "I can't stand to think of it."

        He shows you the note. You had forgotten that you spelled it _dunjon_.
        *effects: HAP-1, INT+1
    *else
        The bottle you dropped off the boat lift as a child, with your address in it, has been found in a shark. It is in a museum in Durban. He could get you in half price.
    *endif
    *goto news
> Put the money on the eels
    *requires: heard >= 1
    *if chance(30)
        Eighteen months later you get a bank draft from Osaka, and a calendar. Dessie is more shaken than you have ever seen him. He had thought it was going to be the painting.
        *set: money += 2
        *effects: HAP+3, INT-1
        *remember Made a killing in eels
    *else
        The elvers do not come. Dessie goes down to the river every evening for a month, with a torch and the man's bath, and you go with him twice.
        *set: money -= 1
        *effects: VIT-1, INT-1
    *endif
    *set: dessie_backed += 1
> Put the money on the painting
    *requires: heard >= 1
    The man at the auction house takes it out of the frame, turns it over and shows you the months of the year.

    You hang it in your hall. It is a good cow, and you are never again in doubt about the date of Easter in one particular year.
    *set: dessie_backed += 1, money -= 1
    *effects: HAP+1, INT-2
> Ask what the two hundred is really for
    "A submarine," says Dessie.

    You wait. The dryer goes round.

    "Mum's headstone," he says. "I told her it'd be marble, with an angel. It's been a lolly stick since June."

    You go with him to choose it. It runs to granite and a small dove, and he has them put that she swam the Channel.
    *set: money -= 1
    *effects: WIL+1, HAP-1, CHA+1
> Fold your towels
    He helps, taking the other ends and walking up to you and back. He bears no grudge. The eels go to a chiropodist in Crewe, who now has a yacht, or so Dessie says.
    *effects: VIT+1, HAP-1
