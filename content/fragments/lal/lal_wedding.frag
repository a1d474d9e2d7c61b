---
id: lal_wedding
title: Eleven for Half Past
age: 29-38
weight: 70
requires: partner = lal && !lal_gone && !married
---
*use
    lal_gone
    married
    mother_gone
    partner
    sister_gone
    character lal
    character mother
    character sister
*enduse

The proposal was in a sausage, and you said yes with your mouth full. The register office is booked for eleven on the second of November. You told {lal} nine, and the first.

It is now ten to one. The registrar has married two other couples round you. {if !mother_gone}{mother} has finished a slogan about gravy browning and started on the sandwiches.{endif} {if !sister_gone}{sister} has said nothing at all, at some length.{endif} A boy comes in with a message that a boat has been seen at Saltersford, stationary, and somebody in a good jacket in the water with a ewe.

The registrar closes at one. She has a wedding face and an ordinary face, and is between them.

> Get her into a taxi, with the book
    *if random(20) + CHA >= 58
        She says that it is quite irregular and that she has always wanted to. You are married on a lock gate, in a voice raised over the paddles, to someone green to the armpits. The ewe stays for the whole thing.

        At the question about lawful impediment Lal thinks honestly for a moment, and says, "Not _lawful_," and everybody laughs but Lal.
        *set: married
        *effects: HAP+3, CHA+1
        *remember Married Lal on a lock gate
    *else
        She says that the book does not go in taxis. You go on your own, with the cake on your knee, and find Lal on the bank, wrung out, already starting on the middle of it.

        You eat the top tier with your hands. You both say you will book another date, and for years the form is behind the clock, and it comes to do instead.
        *effects: HAP+1, CHA-2
    *endif
> Sit down in her doorway until Lal comes
    You are lifted twice by the caretaker. At twenty-five past three there is a squelching on the stairs.

    "You waited," says Lal, astonished, as they will be every time. The registrar does it in four minutes with her coat on. Lal signs in the wrong box and is, strictly speaking, a witness, but it is allowed to stand.
    *set: married
    *effects: WIL+2, HAP+2, CHA-2
    *remember Married Lal, four and a half hours late
> Take everybody off to the reception, and enjoy it
    You make both speeches. You lead off the dancing with the caretaker. It is generally agreed to be the best wedding in years, with none of the usual dull stretch in the middle.

    Lal gets there for the sweeping up, and stands in the door, dripping. "Did we?" they say. You say no, but you have been given two fondue sets, and it seems a pity to go through it all again.
    *effects: CHA+3, HAP-2, WIL-1
    *remember Held the wedding reception without the wedding
