---
id: bernie_three_tests
title: Statement of Failure
age: 20-27
kind: milestone
requires: love_lot = 2 && (chance(25) || age >= 27)
---
*use
    love_lot
    partner
*enduse

*declare
    character bernie { name: Bernie, pronouns: she_her, role: "a driving examiner", gone: bernie_gone }
    flag bernie_friend
*enddeclare

The youngest driving examiner in the county is {bernie} Quaye, and you have had her three times.

In March she failed you for hesitation. In July she failed you for the reverse, which is to say for not hesitating, and also for the reverse. Today a stretch of Station Road went down eight feet directly in front of the car, taking a pillar box with it, and you stopped with the front wheels on the lip and the tarmac still pattering in. She did not so much as uncross her ankles.

"That's the end of the test," she says. "I'm sorry to tell you that you haven't reached the standard."

You ask on what possible grounds.

"Mirror."

> Dispute it
    *if random(20) + WIL >= 60
        You say that you did look, and can prove it, because there was a coal lorry behind with a doll tied to the grille. She turns round. The doll looks back at her, and a dark flush climbs out of her collar.

        "It's written down now," she says. But she is looking at you as a terrier looks at a drain.
        *effects: WIL+2
    *else
        You say that the danger was in _front_. She says that it generally is, and that is how the rest of it gets you. You find that you have apologised.
        *effects: WIL-2
    *endif
> Ask if you might both get out by the back doors
    "When I've finished the form." The car nods a little. She finishes the form, and blots it. It is the most attractive or the most frightening thing you have ever seen, and you are in no state to say which.
    *effects: INT+1

You sit on a garden wall together, waiting for the crane. She gets out a sandwich and gives you the smaller half.

"I can't take you a fourth time," she says. "You'll have Mr Hibbert, he passes anyone who can find the car. I've asked to be taken off you. There's a rule about it, if the examiner's developed a view." She chews, glaring at the hole. "In your own time."

> Say that you have developed a view as well
    *set: partner = bernie
    "Since when?"

    You say July.

    "March," says Bernie. "I win." She takes you to the speedway that night, and on the way home kisses you at a red light, for exactly as long as it is red.
    *effects: HAP+3, WIL-1
    *remember Failed three driving tests and got the examiner
> Say you'd sooner have her as someone to beat at darts
    She takes it like a cricket ball, without rubbing the place. "You won't, though," she says.

    You don't. It becomes Wednesdays. On the one occasion that you get ahead, she has the board measured.
    *set: partner = none, bernie_friend
    *effects: HAP+2, CHA+1
    *remember Took up darts with a driving examiner, and lost
> Say that Mr Hibbert will suit you very well
    *set: partner = none
    "Right," she says, and takes back what is left of the sandwich.

    You pass in November. That evening you drive to the coast on your own, with the window down and the whole front seat for your chips, and do not look in the mirror once.
    *effects: WIL+2, CHA-2
