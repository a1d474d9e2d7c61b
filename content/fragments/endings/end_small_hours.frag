---
id: end_small_hours
title: The Landing Light
kind: ending
age: 40+
weight: 8
requires: home != almshouse
requires: (!children || age - child_born_at >= 20) && (!carer || mother_gone)
---
*use
    child_born_at, carer
    home, partner, widowed, children, child_gone, mother_gone, pit_dark, born
*enduse

You wake and cannot get your breath. You sit up, and it is no better. You get the window open, and there is all that air, and none of it will go in.

{if partner = tadek || partner = bernie || partner = lal}It is the one night of the year that you have the bed to yourself.{elseif widowed}You put your hand out to the other side of the bed, which you had trained yourself not to do.{else}You have never minded living alone.{endif} You get the telephone on to the floor, and yourself beside it. A woman says that they are twenty-five minutes away and that she is going to stay with you. She says her name is Carol.

You are frightened. You keep waiting for it to turn into something else, as people say it does, and it goes on being that. {if pit_dark = sang}You sang, the time they put the lamps out in the mine. There is nothing to sing with.{elseif pit_dark = screamed}The time they put the lamps out in the mine, you screamed, and they put them on again.{elseif pit_dark = held_hand}The time they put the lamps out in the mine, there was a hand. You have hold of the leg of the bed.{else}You can see your shoes, where you stepped out of them.{endif}

"You're doing really well," says Carol. "Is there anyone you want?"

{if children && !child_gone}You ought to say Josie, but you would not have her see this.{elseif children}You still know Josie's number.{endif} You want your mum. {if mother_gone}You are {age.words}, and you were at her funeral, and you want her to come up the stairs.{else}She is asleep, with her glasses on the chair, and will have to be told.{endif}

"I know," says Carol. "I know you do, love. Tell me where you were born."

{if born = boat}On a boat{elseif born = pub}Over a pub{elseif born = chippy}In a chip shop{elseif born = prefab}In the street{else}Here, in the town{endif}, you say, a word at a time. She says, never. She says, go on.

She goes on talking for nine minutes after there is any need, until she hears them break the door. Then she takes off her headset and asks if she can have her break.

*die A blood clot on the lung
