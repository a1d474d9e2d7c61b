---
id: mum_death_prizes
title: Lots
kind: milestone
age: 48-64
group: mum_death
requires: !mother_gone && (born = brunlows || born = pub)
requires: chance(10) || age >= 64
---
*use
    born, mother_gone, father_gone, sister_gone, gails_blame
    birth_temper, care_plan
    character mother
    character father
    character sister
*enduse

*tmp count looked = 0
{mother} dies in February, {if played:care_closing_date}in her sleep, a good way behind the rest of herself{else}on her way back from the postbox, so at least it went{endif}. Her will is one side of a postcard. Everything is to be shared out fairly, _and you may each pick one prize_.
*set: mother_gone

They are in {if born = brunlows}the billiard room at Halite Lodge, which nobody has had the coal to enter for years{else}the lowest cellar of the Spirit Level, which was the saloon bar when she married, and which no landlord since has liked to ask for{endif}. You had thought there might be thirty. They go back into the dark on trestles, each with a luggage label. {if !father_gone}{father} has put up a light for you, and will not come in.{elseif !sister_gone}{sister} has been already, and taken the thing with the highest retail value, a sunlamp.{else}Gail has said on the telephone that she will have whatever is the same size as yours.{endif}
*goto trestles

*scene trestles
> Look at the label on the fondue set
    *once
    *set: looked += 1
    _Runner-up, cheese. Heard the same morning as Len's mother died. Had to keep a straight face._
    *goto trestles
> Look at the label on the barometer
    *once
    *set: looked += 1
    {if gails_blame = let_her}It still has no glass. _Third, laxative. Broken by {you}. Punished Gail, to see if {you} would say. Left it too long and then could not go back on it. My worst day's work._{elseif gails_blame = owned_up}It still has no glass. _Third, laxative. Broken by {you}, who owned up. Would have given six barometers._{else}_Third, laxative. Has said CHANGE since the day it came. Have taken no notice._{endif}
    *goto trestles
> Look at the label on the water skis
    *once
    *set: looked += 1
    _First, gravy. Tried them on once, on the landing, when you were all out. Think I would have been good._
    *goto trestles
> Look at the label with nothing tied to it
    *requires: looked >= 2
    *once
    It is lying in its place in the order, between a trouser press and a ham slicer. It has your birthday on it. _Did not enter for this one. {if birth_temper = roarer}Loud.{elseif birth_temper = watcher}Stares.{else}Will not let go of things.{endif} Keeping it._

    You sit down on a pouffe (second, floor polish).
    *effects: HAP+2
    *goto trestles
> Take the water skis
    *effects: HAP-2, VIT+1
    They will not go in a taxi, so you carry them home through the town, in your funeral coat. Men take off their hats.
    *remember Inherited Mum's water skis
    *goto after
> Take the labels, and leave the prizes
    *effects: HAP-3, INT+2
    There are a hundred and eighty-three. In order, on a bootlace, they are the only diary she kept. The house-clearance man gives you very little for the rest, and asks what sort of person needs four ice buckets.
    *remember Kept the labels from Mum's prizes
    *goto after

*scene after
*if care_plan = moved_in || care_plan = paid || care_plan = left_to_gail
    *next care_empty_week
*endif
