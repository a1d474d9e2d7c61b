---
id: gail_goes_first
title: Eldest
kind: milestone
age: 76-86
requires: !gail_dead && (chance(9) || age >= 86)
---
*use
    carer, sister_gone, care_plan, gail_abroad
    character sister
    child_gone, children, partner
*enduse

*declare
    flag gail_dead
*enddeclare

{if gail_abroad}A woman with a flat, kind voice rings from New Zealand to say that {sister} died tomorrow morning.{else}{sister} dies in the queue at the chemist's, having just pointed out that she was next.{endif}
*set: sister_gone, gail_dead

She was {if played:gail_red_notebook}fair to the last. The red notebooks come to you, and the final entry has been pencilled in ready, with a space for the date: _Went first. Not sure whose column._{else}always three years ahead, and used to report back: on long division, on kissing, on what they do to you at fifty with the little camera. You catch yourself waiting to hear what this one is like.{endif}

{if care_plan = left_to_gail}She had Mum for all those years, and you had alternate weekends. You had been meaning to do something about that.{elseif carer}She told the whole of her bowls club, you learn, that you were a saint with Mum. She made them promise not to pass it on.{endif} There is nobody left now who knows what the kitchen smelled like, or can tell you that you have got it wrong.

Her will leaves you half of a Dundee cake, {if gail_abroad}which comes by air, with the other half attached{else}in the freezer{endif}. She has marked the line with cocktail sticks.

*if partner = tadek
    Tadek, who always gave her the same size of dumpling as you, and weighed them to be sure, has put the scales away on top of the cupboard.
*elseif partner = bernie
    "She had me down as forty points," says Bernie. "You got me and she didn't. I asked her to make it fifty." She blows her nose. "She said she'd see."
*elseif partner = lal
    That night there is a note in your boiled egg, and you will never know how. _I can tell you you've got it wrong, if that's any use._
*elseif children && !child_gone
    Josie rings every evening that week, and contradicts whatever you say. It is some days before you see that she is doing it on purpose.
*endif

> Eat your half
    *effects: HAP-2, VIT+1
    It takes a fortnight. You go right up to the sticks and stop. Her half is still in there, behind the peas, and you would no more touch it than read her letters.
> Measure it
    *effects: HAP+1, WIL-1
    You feel ashamed, but you get the ruler.

    She has given you the big half. It is a good quarter of an inch, and she never made a mistake in her life.
    *remember Was left the big half of Gail's cake
> Work out when you will be older than she was
    *effects: WIL+2, HAP-2
    It is a Wednesday, three years off. You put it on the calendar, and copy it across each January. You do not intend to gloat. You would just like to see what it is to have something she hasn't had first.
