---
id: moth_tuesday
title: Yes, Please
age: 6-8
kind: milestone
requires: friend_lot = 3
requires: chance(40) || age = 8
---
*use
    friend_lot, born, moth_kitchen
*enduse
*declare
    character moth { name: Moth Hulse, pronouns: they_them, role: "the quiet one from your class", gone: moth_gone }
*enddeclare

On Monday you ask {moth} if they want to come to tea. Moth looks at you, and goes on looking, and after a while you go and play with somebody else.

On Thursday, in the middle of sums, a voice by your ear says, "Yes, please."

Moth arrives pulling a doll's pram with no doll in it. Under the blanket is a tape recorder the size of a suitcase, left behind by an uncle. So far Moth has got a gate, a different gate, a wasp in a jar, and Miss Orrell's shoes. You are allowed to listen to the wasp.

{if born = boat}There is hardly room in the cabin for both Moth and the machine{elseif born = brunlows}Tea is in the kitchen, that being the room with the heat{elseif born = pub}Tea is in the back kitchen, with the bar mumbling through the wall{elseif born = chippy}Tea is at four, in the back, before the fryers go on{else}Tea is egg and chips{endif}. Just before everyone sits down, you see Moth slide the thing under the table and press two keys at once. Nobody else has noticed. Dad is looking for something in a drawer. Nan Tibb is telling Gail what happens to girls who whistle.

Down by your foot, the reels are going round.

> Give it something worth recording
    *set: moth_kitchen = performed
    You do your seagull. You do "Ten Green Bottles", from twenty. You announce each item of food as it arrives, and interview Dad about his day, and are asked twice what has got into you and once whether you need to go somewhere.

    At the door you ask Moth whether it was good.

    "There were some other people," Moth says, the following Wednesday, "behind you."
    *effects: CHA+2, INT-1
> Keep still, and listen to what it is hearing
    *set: moth_kitchen = forgot
    It is very odd. There is a clock, which you did not know you had. The forks are all different. Mum breathes out through her nose just before she says something funny, and Dad's chair answers when he leans.

    Then there is pudding, and you forget all about it, and kick Gail, and it is only a tea.

    Moth writes the date on the box and, under it, after a lot of thought, _Good_.
    *effects: INT+2, CHA-1
    *remember Had Moth Hulse to tea, with equipment
