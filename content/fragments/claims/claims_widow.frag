---
id: claims_widow
title: Mrs Pargeter's Wall
age: 25-34
weight: 100
requires: job = assessor
---
*use
    job, claims_manner, wrong_change, money
*enduse
*declare
    enum claims_painted { paid, refused, made_good }
*enddeclare

It is the finest crack you have ever seen. It starts behind the clock, forks at the picture rail, and comes down the chimney breast like the Nile. There is a bit of lath showing. There is a woodlouse, looking out.

You go to put the gauge in, and the gauge goes _tock_.

"It's worse in the mornings," says Mrs Pargeter.

She did a lifetime at the pottery, putting the roses on teacups. Her husband died in the spring, and it has turned out that the insurance man he paid every Friday was a horse. Hers is the only house in the terrace that has never moved an inch. All round her, people are getting cheques.

{if claims_manner = generous}"They said to ask for you," she says.{elseif claims_manner = exact}"I did hope it'd be one of the others," she says.{endif} There is burnt umber under her thumbnail. She has cut you a slice of seed cake, and from the look of the kitchen it is the food.

> Pass it as a Fist, the second-highest grade
    You measure it carefully in three places, holding the gauge just off the wall. She watches you write. At the door she says, "You didn't think the woodlouse was too much?"

    It means a false entry in a bound book, in your writing, for as long as there is a Board.
    *set: claims_painted = paid
    *effects: HAP+3, WIL-2
    *remember Paid out on a painted crack
> Turn it down, and leave something under the plate
    You write _No movement found_, which keeps her out of court, and fold most of a month's salary under the seed cake.

    It comes back to the office by the next post, without a note. On the envelope she has done a stamp, and the Post Office has franked it.
    *set: claims_painted = refused, money -= 1
    *effects: WIL+2, HAP-3
    *remember Refused Mrs Pargeter's claim
> Ask whether she has a coal hammer
    The Board pays for cracks. It says nothing about who started them.

    *if random(20) + VIT >= 59
        You follow her line exactly, fork and all, stopping an inch short of the woodlouse. It is a true Fist, and you certify it with a clear conscience. She looks at it with her head on one side. "Mine had more feeling," she says.
        *effects: VIT+2, INT-1
    *else
        The third blow brings down the chimney breast, the clock and eighty years of soot. It is the largest award of the quarter. She is rehoused for five months in a hotel with a sun lounge, and sends you a postcard. Only the piece with the woodlouse is saved.
        *effects: VIT-3, CHA+1
    *endif
    *set: claims_painted = made_good
    *remember Took a hammer to a widow's wall, at her request
> Ask about the girl in the photograph, with the burn on her wrist
    *requires: wrong_change = returned || wrong_change = spent
    "Our Maisie. She was on the till at the chip shop, but there was some trouble over a five-pound note. It knocked her confidence. She's in Canada."

    {if wrong_change = spent}You remember the five pounds. You can taste the sherbet.{else}You remember taking it back, and her face. You can taste the pickled egg they gave you.{endif} You put the crack down as wide enough to admit a Cat, the only one you will ever award, and add the ceiling.
    *set: claims_painted = paid
    *effects: HAP+1, WIL-1
    *remember Paid out on a painted crack, for reasons going back some way
