---
id: idle_front_room
title: The Proper Channels
age: 49-59
weight: 100
requires: job = none
---
*use
    job, idle_terms, mayor, money
    partner
    convicted
*enduse
*declare
    enum idle_ruling { stopped_it, let_it_come }
*enddeclare

A woman from an enormous company has been in Ollerwich for three days, trying to find out who to talk to. She has tried the Town Hall{if mayor}, where they said it depended which hat you had on{endif}, the police and the Rotary Club, and they have all given her the same address. Now she is on your settee, between a cello and somebody's insulin, watching you do a jigsaw in your dressing gown.

She wants to put in lockers. Yellow ones, on every corner, with a code. Nobody would ever need to be in again.

"I'm told that it won't get planning permission unless you, and I'm quoting, 'don't mind'."

While she talks, the door goes four times. You give the Chief Inspector his waders. You tell a girl that her father came by for his tablets and looked as if he could do with a visit. You tell the man from number thirty that nothing has come, as you have every day since his wife left, and he stops for a piece of sky.

*if partner = tadek
    Tadek comes through with a pan, stepping over a canoe. "She wants to make you unnecessary?" he says. "But you did that yourself."
*elseif partner = bernie
    Bernie, home for her dinner, says that whoever has left a hired car on the corner is eleven inches from the kerb and can expect no favours.
*elseif partner = lal
    Under the insulin is a note from Lal. _You are the only thing I have ever known where it was._
*endif

"We'd be happy to recognise your contribution," the woman says, and writes a figure on the lid of the jigsaw.{if idle_terms = biscuit_tin} It is fifteen years of biscuit tin.{endif}

*if convicted
    Her telephone buzzes. She reads it, and says that it seems you have been in prison, and that there is a policy. She rubs out the figure and writes half.
*endif

It does cross your mind that you have taken in the town's parcels for so long that you can't remember what it looks like on a weekday.

> Say that you do mind, a bit
    *set: idle_ruling = stopped_it, money -= 1
    That is all it takes. The application is lost, found, and referred to a sub-committee on newts. Ollerwich becomes the only blank on the company's map between here and the Urals.

    The door goes. You had been thinking, for about a minute, of Portugal.
    *effects: WIL+2, CHA+1, VIT-2
    *remember Kept the parcel lockers out of Ollerwich
> Say that you don't mind
    *set: idle_ruling = let_it_come
    *if convicted
        *set: money += 1
    *else
        *set: money += 2
    *endif
    They're up by June. You go out on a Tuesday, at ten past eleven, and sit on the canal wall in the sun, and it's just as good as you remembered.

    When you get back there are five people on the step. They haven't anything to collect. One of them has brought a box from home, with nothing in it, and asks if you could hang on to it until about four.
    *effects: HAP+2, VIT+2, CHA-2
    *remember Was replaced by a row of yellow lockers
> Ask whether she'd mind the door while you think
    *set: idle_ruling = stopped_it
    You have a bath. When you come down she's got her shoes off, and has signed for a tortoise, and is telling the man from number thirty about her divorce.

    She reports to head office that the territory is unsuitable. She comes back most Augusts, so that you can have a week at the sea.
    *effects: VIT+2, WIL-2
    *remember Got an executive to mind the door
