---
id: end_corridor
title: Somebody Will Be With You
kind: ending
age: 55+
weight: 10
topics: illness
---
*use
    job, money, partner, children, child_gone, birth_temper, mayor, gail_dead
*enduse

You told them in March. You told them again in May, and were given a leaflet about wind. Now it has burst, and you have been on a trolley outside the linen store since four yesterday afternoon, under a notice asking you to treat the staff with respect.

{if job = nurse}You know what it is, and what should have been done by what time. You have watched each of the times go by on the corridor clock.{elseif job = undertaker}You have collected from this corridor. They always told the family that it was peaceful.{elseif money >= 7}You could have paid, and thought that it would be pushing in.{elseif mayor}You opened this wing. Your name is on a plate by the lifts.{else}You have said thank you to everyone who has told you that it won't be long.{endif} {if partner = tadek || partner = bernie || partner = lal}The one person who knows what you look like when you are well has been sent home, and told that they'll ring.{elseif children && !child_gone}You told Josie not to come, because it was nothing. It is the only time she has ever done as she was told.{else}The box for who to ring has somebody else's number in it.{endif}

You are not ready. You had thought that you would be, that it came with the rest, like the teeth going. But there is bread in the freezer, and a coat you have worn twice, and you wanted the summer. You wanted all of it, you would have had the bad knee for another twenty years and been glad, and it is being taken off you because a letter was put in the wrong tray.

Towards five a doctor stops. She looks about twenty, and has been running for a day and a night. She lifts the blanket, and you see her see it.

"I'm so sorry," she says, and waits, as they do, for you to say that it's all right.

{if birth_temper = roarer}You came into the world roaring, and there is just enough left.{else}You have said it all your life, to people who had trodden on you.{endif}

"No," you say. "Write it down. Put March."

She writes it down.{if children && !child_gone} It takes Josie six years, and she gets them to say it in a room.{elseif !gail_dead} Gail sends for a copy, and never lets it drop.{endif}

*die Peritonitis, which could have been prevented
