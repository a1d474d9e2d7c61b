---
id: odd_pantomime_seats
title: Row F
age: 21-34
kind: milestone
requires: gails_blame = owned_up || gails_blame = let_her
requires: chance(15) || age = 34
requires: !sister_gone
---
*use
    gails_blame, sister_gone
    character sister
    children
*enduse

{sister} has bought two tickets for the pantomime. {if children}Josie is not invited.{else}Neither of you has a child to hand.{endif} She does not say why, and sits through the first half with her coat on.

{if gails_blame = let_her}"Was this where you sat?" she says. "After the barometer? I just want to get the angle."{else}"This is what you missed," she says, "for owning up about the barometer. It's been bothering me. It left me ahead."{endif}

The Dame is asking for a volunteer.

> Put Gail's hand up
    She is given a kazoo. She plays it all the way home, tonelessly, like someone checking her change.
    *effects: HAP+2, WIL-1
> Go for the choc ices
    You get one, and she halves it with a nail file, and gives you the choice.
    *effects: CHA+1, VIT-1
