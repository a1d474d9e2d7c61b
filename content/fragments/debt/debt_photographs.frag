---
id: debt_photographs
title: Back Row, Far Left
age: 35-44
requires: played:debt_loan && !vic_gone && !sister_gone
weight: 70
---
*use
    vic_gone, sister_gone, in_debt, married, children, father_gone, debt_reason, debt_favour
    character vic
    character sister
*enduse
*declare
    enum debt_table { family, outside }
*enddeclare

{sister} has been putting the photographs in order, and she would like to know who this is.

He is at a cousin's christening, holding the coats. {if married}He is at your wedding, between two aunts. {endif}{if children}He is at Josie's party, in a paper hat, being told the rules of something. {endif}{if father_gone}He is at Dad's funeral, and appears to be crying harder than you. {endif}He is at a picnic you could have sworn was just family, a long way off, in an overcoat, on a rug of his own.

"That's {vic}," you say.

"I know who it _is_. He's in more of these than I am."

{if debt_reason = teeth}You cannot explain without telling her where Mum's teeth came from, and in most of the pictures they are the brightest thing.{elseif debt_reason = tools}You cannot explain without telling her about the toolbag, and she would want to know why nobody bought her one.{else}You say that he owes you elevenpence. She waits for the rest.{endif} He never asks for anything. He brings a suitable present, eats a dry biscuit, and says to you at some point, quietly, "Just keeping an eye on {if in_debt}my investment{else}my obligations{endif}." {if debt_favour = declined}He has never referred to the wardrobe, though he once gave you a set of coat hangers.{endif}

It is Gail's turn to do Christmas. She has eight chairs. She wants to know now, because of sprouts, and as she says it you both become aware of a car across the road with its engine off.

> Tell her to borrow a ninth chair
    *set: debt_table = family
    You go out and knock on the car window. He takes some time to understand that he is being asked, in advance, on purpose.

    He arrives at eight in the morning. He can eat nothing but the bread sauce. At charades he is given _Gone with the Wind_ and conveys it by standing quite still and letting it be understood. Afterwards you find him in the kitchen, drying the same plate.

    "Is it always like this?" he says. There has been a row about a parking space and someone has been sick. You say more or less. "Good heavens," says Vic. "Every _year_."
    *effects: HAP+2, CHA+2, WIL-2
    *remember Had the moneylender to Christmas dinner
> Go out and tell him it has to stop
    *set: debt_table = outside
    You say it through four inches of open window. You say that {if in_debt}a debt is a debt{else}elevenpence is elevenpence{endif}, but this is your family.

    "Quite right," he says. "I'd been wondering when someone would." He passes a parcel out through the gap, for Gail, and asks you to say it is from you.

    He is in no more photographs. Gail, going through the next lot, says they look unbalanced, as if everyone is leaving room.
    *effects: WIL+3, HAP-2, CHA-1
> Give him the camera
    *set: debt_table = family
    It solves everything. He has a reason to be there and he isn't in them. He turns out to have a gift: he says, "I should be disappointed if anyone were to blink," and for twenty years nobody in your family does.
    *effects: INT+2, HAP+1, VIT-1
