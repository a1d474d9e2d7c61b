---
id: odd_beetroot_jar
title: Beetroot
age: 76-96
---
*use
    child_gone, children, partner
*enduse

Monday: by hand.\
Tuesday: tea towel.\
Wednesday: hot tap, rubber glove, back of a knife.\
Thursday: shut it in the door and turned the jar. Man coming about the door.\
Friday: did not think about it.\
Saturday: the girl who brings the prescriptions is in the kitchen, and has picked it up, just to move it, and is saying, "Do you want this opening?"

*if partner = tadek
    "Leave it," says Tadek. "While it is shut we have something to look forward to."
*elseif partner = bernie
    Bernie, whose wrist has been strapped up since Wednesday, says that if that child opens it she is leaving home.
*elseif partner = lal
    Lal says that there is a note in it, from some years back, and that they can't remember if it is a nice one.
*elseif children && !child_gone
    Josie has offered to write to the manufacturer.
*endif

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
