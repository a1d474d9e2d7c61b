---
id: house_viewing
title: Deceptively Upright
age: 26-35
requires: side_lot = 2
weight: 120
---
*use
    side_lot, home, money, wall_name, dads_level, partner
    place house
    place town
*enduse
*declare
    flag house_bought
*enddeclare

The agent would prefer to show you {house} from the car.

It stands halfway along Ebenezer Street, four storeys of yellow brick, the only upright building in {town}. The terraces on either side lean in towards it like relatives round a will. It has never been jacked. It has had thirteen owners in living memory, and costs slightly less than the two-up two-down next door, which is to let and has a tree growing out of it.

"What's wrong with it?"

"Nothing," says the agent miserably.

Inside, the doors stay where you leave them. {if dads_level = learned}You ask your knees, as Dad taught you, and for the first time in your life they have no comment.{elseif dads_level = pocketed}You get out the brass level you pocketed from Dad. The bubble goes to the middle and stays, like something dead.{else}You run a bath, to see, and the water is the same depth at both ends.{endif} {if wall_name = name || wall_name = curse}The pantry window you once got in by is the size of a tea tray. In the back bedroom, you do not look at the wallpaper.{endif} From far below there comes a soft thud. Some time later there is another.

"There's one covenant," the agent says. He opens a cupboard under the stairs and shows you a brass lever, worn bright. "Somebody has to pull that on Sundays."

"What does it do?"

"I've been doing it myself for two years," he says. "I haven't had a weekend away." His lip is trembling. If you don't want to buy, he could let you have next door for next to nothing, if you would only take the key.

> Buy it
    He has the contract in his sock. {if partner = tadek}Tadek walks through the rooms, listening, and says that it is a quarter-tone too good to be true.{elseif partner = bernie}Bernie leaves the car outside with the handbrake off, just for the sensation.{elseif partner = lal}Lal says it's like living in a diagram, and sleeps the first week in the bath.{else}You move in with a bed, a pan and nine rooms to spare.{endif} All your furniture has had its legs cut to suit other floors, and stands about at angles, like guests who have been told different times.

    On Sunday you pull the lever. It goes down sweetly, and a long way off something clears its throat.
    *set: house_bought, home = plumb_house, money -= 1
    *effects: HAP+3, WIL-1
    *remember Bought Plumb House
> Take next door, and the key
    You know where you are with a house that has something the matter with it. Number nine has a kitchen like the deck of a trawler, and you are happy there at once.

    On Sundays you let yourself into Plumb House, cross the perfect hall, and pull the lever. The agent sends a postcard from Tenby.
    *set: home = terrace
    *effects: INT+1, HAP+1, CHA-1
    *remember Kept the key of Plumb House
