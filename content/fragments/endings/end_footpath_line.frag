---
id: end_footpath_line
title: As of Right
kind: ending
age: 45+
requires: obsession = footpath
weight: 30
---
*use
    child_gone
    children
    convicted
    footpath_after
    footpath_manner
    mayor
    obsession
    partner
    ran_away
*enduse

You are taken ill in the street, in the ordinary way, with a bag of shopping. The ambulance is very quick. It is only when it has been standing for some time with its siren going that you ask what the matter is, and the young woman holding the mask says that the road has gone down by the gasworks, and they're having to go round.

You tell her there is a more direct way.

She says to save your breath. You give it to her anyway: over the stile, nettles, lake, {if footpath_manner = slippers}bedroom (take your shoes off), {elseif footpath_manner = boots}bedroom (don't apologise), {endif}{if played:footpath_aisle}frozen peas, {endif}and out by the bedstead. A mile and a quarter. {if ran_away = bus}You once took a bus all the way to the sea with a tin of peaches, and it was nothing like as far.{elseif ran_away = turned_back}You left home once with a tin of peaches and turned back, and have been finishing walks ever since.{endif}

"Is there somebody we should ring?" she says. {if partner = tadek || partner = bernie || partner = lal}You give her the number at home, and say to let it ring.{elseif children && !child_gone}You give her your daughter's number, and warn her not to admit anything.{else}You give her the Rights of Way Office. They will want to know.{endif}

{if footpath_after = family}It is in the family now, at any rate.{elseif footpath_after = stranger}Somebody has the map, at any rate. You hope they are keeping it in the sponge bag.{elseif footpath_after = lapsed}It isn't there any more, of course. You let it go yourself. It is odd how well it has kept.{else}It has not been done this year. You always leave it to the last day. You get hold of her sleeve and explain about the Act, and she says yes, all right, she promises, New Year's Eve, and writes it on her glove.{endif}

Then there seems to be a stile, so you get over it. {if mayor}Nobody here knows you were mayor.{elseif convicted}There is nobody counting you in or out.{endif} A man comes out of somewhere and says that this is private, you can't come through here.

You have been hoping he would say that.

*die Heart failure, in an ambulance going the long way round
