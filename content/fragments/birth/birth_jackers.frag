---
id: birth_jackers
title: Four Inches
kind: milestone
age: 0
group: birth
---
*use
    born, money
*enduse

*declare
    character mother { name: Mum, pronouns: she_her, role: "your mother", gone: mother_gone }
    character father { name: Dad, pronouns: he_him, role: "your father", gone: father_gone }
    character sister { name: Gail, pronouns: she_her, role: "your elder sister", gone: sister_gone }
    character nan { name: Nan Tibb, pronouns: she_her, role: "your grandmother", gone: nan_gone }
    place town { name: Ollerwich }
    place flash { name: the Flash }
    place works { name: Brunlow's }
    innate count kin_lot = random(3)
    innate count friend_lot = random(3)
    innate count love_lot = random(3)
    innate count kid_lot = random(4)
    innate count trouble_lot = random(3)
    innate count side_lot = random(3)
    innate count passion_lot = random(3)
    innate count late_lot = random(3)
    innate count odd_lot = random(3)
    innate count thirst = random(6)
    innate count frail = random(6)
    innate flag left_handed = chance(12)
    enum birth_temper { roarer, watcher, grabber }
*enddeclare

*set: born = jackers, money = 4
The midwife says she cannot work uphill, so {father} goes outside and lifts the house.

He is glad of something to do. This is {town}, pronounced Ollidge, where {works} has been pumping the salt out from under everybody for a hundred and fifty years, and a man with a good jack need never be idle. His is called the Duchess. She is three feet of black iron, she was his grandfather's, and she once held up the Co-op for a whole Whit weekend while the next street slid into {flash}.

"Bit more," calls the midwife.

The bed comes level. The basin stops creeping along the washstand. {mother}, who has been using the intervals to think of a last line for a limerick about margarine, says something that would not scan, and at ten past four you are born, four inches higher than you were expected.

{nan} looks you over like a hand she has been dealt. "Born on the rise, watch out for your eyes," she says. Nobody has heard this one before. Your sister {sister}, who is three, asks whether the house was lifted when _she_ was born, and is told that it didn't need it.

"I see," says Gail.

Dad comes up with clay on his knees and stands in the doorway, holding his cap. Everyone seems to be waiting for you to do something.

> Roar
    *effects: VIT+2, CHA-1
    A strip of plaster lets go of the ceiling and lies down across the eiderdown. Dad looks from it to you with professional respect.
    *set: birth_temper = roarer
> Have a good look at them first
    *effects: INT+1, VIT-1
    You take them in one at a time, and then the corner of the room, where there is a crack. "That's only settlement," Dad tells you. It is the first thing he ever says to you.
    *set: birth_temper = watcher
> Get hold of the nearest thing
    *effects: WIL+1, INT-1
    It is his thumb. You give it a quarter turn, clockwise. He has to go and stand on the landing.
    *set: birth_temper = grabber

They put you down as {you} {you.family}.

"Oh, and," says Mum, nearly asleep, "you've left the front step behind, Len. Somebody tell the milkman."
*remember Was born four inches higher than expected
