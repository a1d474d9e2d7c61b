---
id: odd_beetroot_jar
title: Beetroot
age: 76-96
---

Monday: by hand.\
Tuesday: tea towel.\
Wednesday: hot tap, rubber glove, back of a knife.\
Thursday: shut it in the door and turned the jar. Man coming about the door.\
Friday: did not think about it.\
Saturday: the girl who brings the prescriptions is in the kitchen, and has picked it up, just to move it, and is saying, "Do you want this opening?"

> "If you would."
    She doesn't even stop talking.

    "You'd loosened it," she says. You had been going to say that.
    *effects: HAP+1, WIL-2
> "No, thank you. I'm saving it."
    *if random(20) + WIL >= 58
        It goes on the second Tuesday, at four in the morning, with a small kissing sound. You stand in the light of the fridge and roar.

        You don't much like beetroot.
        *effects: HAP+2, WIL+1
    *else
        It is good until the year after next. So, you tell it, are you.
        *effects: WIL+1, HAP-1
    *endif
