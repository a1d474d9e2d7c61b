---
id: crime_bearers
title: One Short
age: 66-73
requires: played:crime_night && !vic_gone
weight: 80
topics: crime, bereavement
---
*use
    vic_gone, crime_part, crime_named_vic, convicted, money, job
    character vic
*enduse

{vic} has died, in the middle of a sentence, and the younger Tench, who did his lifting, is on your step in a black tie to say that they are one short.

It is the coffin. Vic ordered it himself, in oak, lined with lead, and nobody now living who owes him a favour can lift anything. {if job = undertaker}You did tell him, professionally, at the time.{endif} The cemetery is at the bottom of Salter's Brow.

"He left instructions," says Tench, and shows you the back of his van. All sixty rollers have been kept greased. The stair carpet is new.

{if crime_named_vic}You say you hardly think you'd be wanted. Tench gives you a bundle in an elastic band: birthday cards, one for every year since you talked, all written and stamped. "He couldn't post them," he says. "It was a matter of discipline."{elseif convicted}"He said you were to go in front. He said you'd paid for the seat."{elseif crime_part = rolled}"He said you'd remember the corner."{else}"He said you missed it last time, and he'd always felt it was a shame."{endif}

> Take a roller
    You take it from behind, and go round, and lay it in front. There are five of you, with three original hips. People come out of the shops. Nobody has ever been told how the Reading Room went, and you can see it going along the pavement from face to face, like a lamp being carried past windows.

    At the chemist's, the hill steepens.
    *if random(20) + VIT >= 56
        You get a heel against the pillar box and hold him. He goes in at the cemetery gates at a walking pace, like a man with an appointment.
        *effects: HAP+3, VIT-2
    *else
        Vic gets to the cemetery some minutes before the mourners. He has stopped about a yard from the right grave. It is agreed that he always did like to be early and look the place over.
        *effects: HAP+1, VIT-3
    *endif
    *remember Rolled Vic Sunday to his grave
> Watch from the pavement, like an honest citizen
    You stand outside the chemist's with your shopping. It comes down the hill with a noise like a cat being pleased, and the woman beside you says whatever will they think of next.

    "They want to be further over," you say. "They want to be _much_ further over." You have put down the shopping. You are in the road, waving both arms.
    *effects: WIL-2, HAP+1
> Stay in, and let him go without you
    You have given that man enough of your nights. You turn up the radio. In the middle of the morning a ripple crosses your tea, and goes on crossing it for about four minutes.
    *effects: WIL+2, HAP-2

A week later a wool-shop bag is left on your step. It holds some used notes and a slip: _For any inconvenience._
*set: vic_gone, money += 1
