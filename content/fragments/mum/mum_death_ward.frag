---
id: mum_death_ward
title: Last Post
kind: milestone
age: 48-64
group: mum_death
requires: !mother_gone && (born = boat || born = prefab)
requires: chance(10) || age >= 64
---
*use
    born, mother_gone, father_gone, sister_gone, egg_baby
    care_plan
    character mother
    character father
    character sister
*enduse

"What time's the collection?" says {mother}.

It is the first thing she has said since yesterday. They have put her in the side room at the infirmary, the one with the picture. {if born = boat}She has never slept well on land, and for three nights you have sat with your foot against the bed frame, rocking it slightly, like a boat going by.{else}She has asked twice whether it is temporary, and on being told that it is, has settled in, as she did at the prefab.{endif}

Half past five, you tell her. It is ten past.

She moves her eyes to the locker. There is an envelope behind the squash, stamped and addressed. {if played:care_closing_date}It is to a soap firm that went under when you were at school, but she has come up from a long way down to ask, and she has called you by your name.{else}It is for a speedboat.{endif}

"Closes tomorrow," she says.

The box is at the bottom of the drive, six minutes each way. The nurse has told you about the breathing, what it would sound like when it changed, and it has changed. You may not have twelve minutes. {if !father_gone}{father} is on the other side of the bed, asleep at last, with his hand through the rail.{elseif !sister_gone}{sister} has gone to have it out with somebody about the car park.{else}There is nobody else to send.{endif}

> Run for the post
    *if random(20) + VIT >= 58
        *effects: VIT-1, HAP-1, WIL+1
        You have not run since you can remember. You put it into the postman's hand, and come back up the drive tasting pennies, and she is still there, with her eyes on the door.

        "Did it go?"

        It went.

        "Well, then," says Mum. She lies looking pleased, like someone with a ticket. A little after seven she says, "Oh, and," and you lean in, and wait.
        *remember Caught the post for Mum, and got back in time
    *else
        *effects: VIT-1, HAP-4, WIL+1
        You catch the post. You have to walk the last part of the way back, with a stitch, and the nurse is standing outside the door with her hands folded.

        "They often do," she says. "They send you for something. I had one who wanted a pomegranate."
        *remember Was at the postbox when Mum died
    *endif
> Put it in your pocket, and say it has gone
    *effects: HAP-2, WIL-2, CHA+1
    You go out, count to a hundred by the fire bucket, and come back in blowing.

    "That was quick," says Mum. She looks at your pocket. Then she turns her hand over on the sheet, and you have it for the next fifty minutes, which is all there is.

    {if egg_baby = hatched}You once kept a duck egg warm for a week by never putting it down, and some part of you is evidently trying the same thing.{elseif egg_baby = dropped}You were trusted with a duck egg once, and dropped it. You keep both hands round this until a nurse touches your shoulder.{endif}

    You post it on the way home. You do not see what else you can do.
    *remember Stayed with Mum, and missed the post

*set: mother_gone
*if care_plan = moved_in || care_plan = paid || care_plan = left_to_gail
    *next care_empty_week
*endif
