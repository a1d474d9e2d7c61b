---
id: pickle_supermarket
title: Sale or Return
age: 41-50
weight: 100
requires: job = pickler && !clive_gone
---
*use
    character clive
    job, clive_gone, pickle_jar, pickle_bang, money
    convicted
*enduse
*declare
    enum pickle_deal { signed, walked, rewrote }
*enddeclare
*tmp count read = 0

Valufare has six hundred stores and keeps you waiting in a room with no corners. Its Head of Ambient Condiments turns out to be {clive}, who lasted a week on the onion line and is still spoken of.

"We love it," he says. "We love that it's small and real.{if pickle_bang = recalled} We love that it blew up.{endif} We want a hundred times as much." He pushes a contract across, in a ring binder. "It's all standard. I've never got to the end myself."

It would mean a proper factory, and forty jobs, in a town that is running out of them.

*if convicted
    "Oh, and there's a thing came up on the computer," says Clive. "About prison. It's only a bond. You pay it whether you sign or not, for having been in the building."
    *set: money -= 1
*endif
*goto binder

*scene binder
> Read the part about price
    *once
    *set: read += 1
    They will pay slightly less than it costs to make. When they choose to sell two for the price of one, the other one is on you. There is a charge for being on a shelf, and a further charge for its being a shelf that people can see.
    *goto binder
> Read the part about the recipe
    *once
    *set: read += 1
    {if pickle_jar = onions}The onions are to be all one size and quieter.{elseif pickle_jar = gooseberries}The gooseberries tested as "watchful" and are to be replaced by grapes.{else}The relish is to be the same every time, and somebody must say what is in it.{endif} The picture of the town is to be straightened.
    *goto binder
> Read Appendix K
    *once
    *requires: read >= 2
    *locked It refers you back to the parts on price and recipe.
    *set: read += 1
    Appendix K says that any alteration in ink, initialled by the buyer, overrides the rest. Clive has gone to see about some biscuits. He has left his pen, and, to save time, has initialled all the margins.
    *effects: INT+1
    *goto binder
> Make a few alterations in ink
    *requires: read >= 3
    *set: pickle_deal = rewrote
    *if random(20) + INT >= 60
        You are moderate. You move one decimal point, and put "not" in four places. It is years before Valufare finds out why it loses money on every jar, and by then Clive has had an award for supporting small producers.
        *set: money += 2
        *effects: HAP+3, WIL-1
    *else
        You get carried away, and give yourself a car. Legal spots it within the week. You're let off with the standard terms and a worse shelf, and must go to a Supplier Day every year, in a lanyard, and clap.
        *set: pickle_deal = signed
        *effects: HAP-2, CHA-2
    *endif
    *remember Improved a supermarket's contract while the buyer was out
> Sign
    You see it in Penzance, on holiday: a yard of your own name. You buy one and eat it on the sea wall. It is perfectly nice. You couldn't pick it out of a crowd.

    Forty people have a wage, though, and you wake at four each morning and count them.
    *set: pickle_deal = signed, money += 1
    *effects: HAP-2, CHA+2, VIT-1
    *remember Got into six hundred supermarkets
> Hand back the binder
    "Nobody's ever done that," says Clive. "I don't think there's a way out from here without signing. I'll have to take you through the kitchens."

    In the spring Valufare brings out Olde Leaning Towne, at half your price. You go round every market and farm shop in four counties with a plate and some cocktail sticks, and get to forty staff the slow way.
    *set: pickle_deal = walked, money -= 1
    *effects: WIL+2, VIT+1, HAP-2
    *remember Said no to Valufare
