---
id: care_empty_week
title: Nothing Down for Tuesday
kind: linked
requires: mother_gone
topics: dementia
---
*use
    mother_gone, sister_gone, care_plan, care_win
    character sister
*enduse

{if care_plan = moved_in}You still wake at twenty past three. You have cut a slice of toast into postage stamps before you notice. The council sends for the bed, the hoist and the seat for the bath, and leaves four dents in the carpet, and after that there is nothing that has to be done by any particular time.{elseif care_plan = paid}The Laurels needs the room by Monday. It all goes into one box, and half of that is other people's cardigans. On Sunday at two you find that you have put your coat on and bought a bag of jelly babies.{else}Gail rings at twenty past three in the morning, and says that she doesn't want anything, she was just up. She has been up at that time for years. She has cleaned the oven twice since the funeral and does not know what people do.{endif}

People keep saying that you lost her a long time ago, really. It is kindly meant. But there was somebody there last week, who liked the red jelly babies and left the green.

{if care_win}The letter from Snowdrift Soap Flakes was in her pillowcase. On the back she has written, on what must have been a very good day, _This is {you}'s writing. Do not let on._{else}In her dressing-gown pocket there is a coupon, blank except for the name, which she has had three goes at.{endif}

> Sleep
    *effects: VIT+4, WIL-2, INT-1
    You go down like a piano off a crane, and it is Thursday. What you feel on waking is so plainly relief that you look round to see if anybody noticed. {if care_plan = moved_in}You have a bath with the door locked, for the first time since she came, and stay in until it is cold.{else}You take the telephone off the bedside table, and put it back in the hall.{endif}
> Go and sit with somebody else's mother
    *effects: CHA+2, HAP+1, VIT-1
    The day centre is glad of anyone who knows not to argue. They give you a Mrs Oakes, who is waiting for a tram. You say you think there's one due. {if care_plan = left_to_gail}It turns out that you could have done it all along. You do not mention this to Gail.{else}You are very good at this. It seems a pity to have got the hang of it just too late.{endif}
> Take Gail out for the day
    *requires: !sister_gone
    *effects: HAP+2, WIL-1
    You go to a garden centre, neither of you being able to think of anything else. {if care_plan = left_to_gail}Among the alpines you say that you should have done more. {sister} says yes, you should. She has evidently been saving a good deal to follow it, but it will not come, and you stand and hold her handbag while she goes behind the trellis.{else}Among the alpines {sister} says that you did more than she did. She says it like somebody passing a kidney stone. Then she lets you pay for lunch, to get her strength back.{endif}
