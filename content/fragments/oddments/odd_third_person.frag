---
id: odd_third_person
title: Third Person
age: 90+
weight: 15
topics: illness
---
*use
    job, mayor, convicted
*enduse
*declare
    local character registrar { name: random, pronouns: random, role: "a hospital registrar" }
*enddeclare

"And {you.does|do} {you.they} know where {you.they} {you.is|are}?" says the registrar, over your head, to the porter.

The badge says {registrar}. {registrar.They} {registrar.has|have} been in the cubicle six minutes and not yet looked at the end of you that talks. There's a form, on which you have scored {VIT} out of a hundred for something. Your {if played:lodger_box}second {endif}cataract was to be done today. It's being explained to the porter that at this age there is a question of value.

It starts in your feet. You had forgotten that it could still come up so fast.

> Let {registrar.them} have it
    "I am in Bay Four," you say. "I've been in it since eight with nothing to drink. {if job = nurse}I was laying people out in this hospital before your mother was weaned, and I spoke to every one of them{elseif mayor}I have been mayor of this town{elseif convicted}I have been in prison, and they used my name{else}I have paid for this place since I was eighteen{endif}. I want to see to read. I don't care if it's for a week. It's my week."

    The whole bay has gone quiet. You are shaking, and you hate that it will be taken for age.
    *if random(20) + WIL >= 68
        The {if registrar.pronouns = he_him}young man{elseif registrar.pronouns = she_her}young woman{else}registrar{endif} sits down on the bed, and says that the mistake was {registrar.theirs}. You are done at three. You do not say that it's all right.
        *effects: HAP+3, VIT-1
    *else
        {registrar.They} {registrar.writes|write} _agitated_. You go home in the same ambulance, and are angry all winter, and it keeps you warm.
        *effects: WIL+3, HAP-3
    *endif
> Address the porter too
    "And does the doctor know where {registrar.they} {registrar.is|are}?" you ask him. "Can {registrar.they} manage a pen? Only I shall want a name spelling."

    The porter says that he'll find out, and wheels you, without being told, to the consultant's door, and puts the brake on across it.
    *effects: CHA+2, VIT-1
