---
id: house_cellar
title: Threlfall's Patent
age: 40-50
requires: played:house_viewing
weight: 120
---
*use
    house_bought, job, born, wall_name
    place house
    child_born_at, child_gone, children, partner
*enduse
*declare
    enum house_course { pumping, confessed, stopped }
*enddeclare
*tmp flag seen_dials = false

You have pulled the lever under the stairs every Sunday for years, and today it comes off in your hand, and in feeling about for the nut you find that the back of the cupboard is a door.

There are ninety steps. At the bottom, under {house}, in a tiled hall like a very good public lavatory, a green iron beam as long as a bus is going up. You count eleven. It comes down, with a thud.
*goto hall

*scene hall
> Read the brass plate
    *once
    THRELFALL'S PATENT SELF-ACTING EQUILIBRATOR. _Requires no fuel and no attention, beyond a weekly expression of consent._
    *goto hall
> Read the visitors' book
    *once
    It hangs on a string. Every owner has got this far. _Oh no,_ the first has put. Then: _Have put it on the market._ Then: _So have I._ One has written four pages proving that it is nobody's fault, and the next has written, _Thank you, that was a great help for about a year._
    *effects: INT+1
    *goto hall
> Follow the pipes
    *once
    *set: seen_dials
    One fat pipe goes straight up, packing wet salt under the house. Twenty-two thin ones go off sideways to fetch it. Each has a dial and an enamel label, and the labels say _No. 1, No. 3, No. 5_.

    {if job = assessor}You have priced some of these cracks yourself, and put them down to the weather.{elseif born = jackers}Dad was never out of Ebenezer Street. It bought your shoes.{else}You have often remarked how badly the rest of the street keeps.{endif} Whenever the house needs an inch, it takes it from a neighbour. The needle for Mrs Gandy at fifteen is lying on its pin. {if !house_bought}The next worst is number nine, where you live.{endif}
    *goto hall
> Go back upstairs and decide
    *requires: seen_dials
    *locked You have not yet seen where the pipes go.
    *goto decide

*scene decide
You find the nut. It is ten to midnight, and still Sunday. If the lever is not pulled the engine will stop, and a century of leaning will arrive at the house in its own time. {if house_bought}Everything you have is in these walls.{else}It is not your house, but it is four storeys high and you sleep next to it.{endif}

*if partner = tadek
    Tadek is on the stairs with a pan. "Every eleven seconds," he says. "I get it through my feet. I thought it was my heart, and I was being brave."
*elseif partner = bernie
    Bernie has been down the ninety steps and up again, faster than you did. "Whichever you do, signal," she says. "It's the dithering that kills people."
*elseif partner = lal
    Lal has left word in the nut tin, of all places. _Boats are level because they give way. I don't know why I thought of that._
*elseif children && !child_gone && age - child_born_at >= 7 && age - child_born_at <= 20
    Josie is on the stairs in her dressing gown. "Technically it wasn't stealing," she says, "until you went and looked."
*endif

> Pull it, for this week
    *set: house_course = pumping
    It would be irresponsible to do anything sudden. You will look into it properly, and get advice.

    It goes down as sweetly as ever. On Monday you carry Mrs Gandy's shopping for her, all the way, and she says you are too good.
    *effects: WIL-3, HAP-1, CHA+1
    *remember Found out what held up Plumb House, and kept pulling
> Knock up the street and show them
    *set: house_course = confessed
    They go down the ninety steps in their dressing gowns and each stands in front of their own dial. Nobody shouts. Mr Gandy, who was a fitter, runs his hand along the beam.
    *if random(20) + CHA >= 58
        "It'd go backwards," he says, "if you asked it nicely." By dawn there is a committee.
        *effects: CHA+2, HAP+2
    *else
        "Every Sunday," says Mrs Gandy. "In your slippers." It makes no odds that you didn't know. They form a committee to run it backwards, and you are not on it, and somebody does something to your milk.
        *effects: CHA-3, HAP-2
    *endif
    *effects: WIL+2
    *remember Showed Ebenezer Street where its floors had gone
> Put the lever in the canal and say nothing
    *set: house_course = stopped
    You sit on the stairs. At midnight there is a thud, and you count eleven, and twelve, and get to four hundred.

    Towards morning, somewhere at the top of the house, a glass marble that {if wall_name = name || wall_name = curse}you left in the middle of a floor when you were small{else}has been in the middle of a floor since before you came{endif} begins to roll.
    *effects: WIL+3, HAP-2
    *remember Stopped the engine under Plumb House
