---
id: odd_carried_in
title: Carried In
age: 2-4
requires: !mother_gone && !father_gone
requires: born != boat && birth_temper != grabber
---
*use
    mother_gone, father_gone
    character mother
    character father
    birth_temper, born
*enduse

The bus has stopped and you are not really asleep.

"{you.Has|Have} {you.they} gone off?" says {father}.

"Like a lamb," says {mother}, who can see your eyelids going.

> Stay asleep
    Cold air, his collar, the key. Somebody takes off your shoes without undoing them. Then nobody goes away for a bit.
    *effects: HAP+2, WIL-1
> "I'm awake. I can walk."
    "So you can," he says, and puts you down. He carries your hat instead, all the way home, in both hands.
    *effects: WIL+2, HAP-1
