---
id: idle_uncollected
title: Not Called For
age: 74-90
weight: 100
requires: job = none
---
*use
    job, idle_ruling, left_handed
*enduse

One parcel has never been called for. It came the first winter: brown paper, about the size of a loaf, for a Mr Mounsey at number twelve, who had just popped out. It has since been a doorstop, a step for reaching the meter and the thing you put your tea on.{if idle_ruling = let_it_come} It would not go in a locker.{endif} When it's tilted, something inside slides, waits, and slides a bit more.

Number twelve has been a roundabout for thirty years.

> Open it
    You do the knots{if left_handed}, which were tied by another left-hander{endif}, and fold the paper. Inside is a box, and inside that's a smaller parcel, with a note. _Dear Mounsey, Would you mind hanging on to this for a Mrs Dunphy? She will call._
    *effects: INT+1, HAP-1
    *remember Opened only one parcel that was meant for somebody else
> Give him till the end of the week
    On the Friday a very old man in a foreign overcoat knocks, and says that he believes you may have something for him. He signs. He shakes it, by his ear.

    "No," he says, "I've got one now," and leaves it with you.
    *effects: HAP+2, WIL-1
    *remember Waited in for half a lifetime for Mr Mounsey
