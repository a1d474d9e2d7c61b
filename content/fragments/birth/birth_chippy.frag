---
id: birth_chippy
title: Frying Tonight
kind: milestone
age: 0
group: birth
requires: !mother_gone && !father_gone && !sister_gone && !nan_gone
---
*use
    born, money, mother_gone, father_gone, sister_gone
    nan_gone, birth_temper
    character mother
    character father
    character sister
    character nan
    place town
*enduse

*set: born = chippy, money = 4
It is a Friday, so you are asked to wait.

{mother} serves until twenty past six, holding on to the counter between portions. Then she says, "Salt and vinegar? Oh, and my waters have gone," and walks through the bead curtain, and you are born on half a ton of potatoes while the queue moves up.

The shop is the Aphrodite Fish Bar. Her father came from Cyprus to {town} because he had heard it was built on salt, and reasoned that this would cut his overheads. Nobody told him that it was sinking, or that it was pronounced Ollidge. The fat is five inches deep at one end of the fryer and two at the other. He christened his daughter Marina, and the infant school, after one attempt, made it Maureen.

{father} married in, and does the peeling. He has built a machine for it that takes only slightly longer.

You are wrapped in what there is. {nan}, Dad's mother, does it, with the corners tucked under, and only just stops herself asking whether they want you open. Your sister {sister}, who is three and already folds the boxes, wants to know what hours you will be doing.

"None," says your grandfather. "This one is a dentist."

He has left the fryer, on a Friday, to say so. Now he bends down, smelling of everything you will ever think of as home, and whispers in your ear for about fifteen seconds. It is the batter. It has never been written down, and each of the family is told it once at birth and again when they can be trusted.

> Roar
    *effects: VIT+2, CHA-1
    "A barrister, then," he says.
    *set: birth_temper = roarer
> Listen carefully
    *effects: INT+1, VIT-1
    At the last ingredient you frown. "I know," he says. "But it works."
    *set: birth_temper = watcher
> Get him by the moustache
    *effects: WIL+1, INT-1
    Some of it comes away. "You see?" he says, with the tears running down. "Extractions."
    *set: birth_temper = grabber

They call you {you}. When they unwrap you for your first bath, the football results have come off on your back, and Mum checks her coupon against them.
*remember Was born behind the chip shop, on a Friday, during the rush
