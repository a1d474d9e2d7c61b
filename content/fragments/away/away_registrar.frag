---
id: away_registrar
title: A Duplicate
age: 39-49
requires: played:away_summer
weight: 60
---
*use
    home
    away_swore
    away_reclaimed
    job
    convicted
    away_terms
*enduse

Vlissegat has bought a computer, and it has found two of you.

The Deputy Registrar has come in person, by ferry and two trains. She sits on your settee, {if home = plumb_house}having fallen over twice between it and the station{else}sliding gradually towards the arm{endif}, with a form on her knee. One {you} {you.family} has been bridgemaster for many years, has twin boys and plays the euphonium. That will be the washer-up from the eel house, who got your permit. The other is you. The two were born on the same day to the same mother.

"{if played:away_letter}We have seen a letter, so please do not be surprised. {endif}It is no scandal. One of you is a mistake, that is all. If it is the bridgemaster, the bridgemaster is dismissed. If it is you, you sign here, and in our country you were never anybody."

You ask what that would involve.

"You could not borrow from the library."

She has been asked to establish which is the more convincing, and has made some notes. The bridgemaster has a medal. {if job = none}Under _Occupation_, for you, she has drawn a short line.{elseif job = comic}She has had your occupation explained to her twice.{elseif convicted}You have a conviction, which she says does at least show continuity.{else}You have a swimming certificate and a tendency to lean.{endif} {if away_terms = friends}Last month's letter was all about gutters, and never mentioned this. The writing was very small.{elseif away_terms = rent}This quarter's money order came early. The stub said only, _You are not sleeping._{elseif away_terms = silence}This year the eel came in August.{endif}

> Sign, and be the mistake
    There is a box for your real name. You look round the room, and become, for the purposes of one kingdom, A. Radiator.

    She blots it. "It is a common name with us," she says, with no expression whatever, and asks if she might see the famous holes.
    *set: away_swore
    *effects: HAP+1, WIL-2
    *remember Swore an oath to being somebody else
> Tell her the truth; it is the only name you have
    She takes it down, eel house and all. It is a relief to say, and she looks at you at the end like a woman who has come four hundred miles hoping to be lied to.

    The cutting arrives in spring. Nobody is deported, after so long; there was a petition. But there is a photograph of a person of about your height handing a cap to an official, and the caption has a blank in it where the paper did not know what to put.
    *set: away_reclaimed
    *effects: WIL+3, HAP-3
    *remember Took a name back from a bridgemaster
> Suggest that your mother had twins and no imagination
    *if random(20) + CHA >= 61
        She finishes her biscuit. Then she turns the form over, and there on the back, worn soft with disuse, is a box for it.

        "It happens with farmers," she says. You are asked to confirm that you are the younger.
        *effects: CHA+2, HAP+1
        *remember Acquired a twin by affidavit
    *else
        "The bridgemaster has tried this already," she says. "Also with the same little cough." She is obliged to treat a false statement as proof that you are the false one, and stamps you accordingly. There is a fee.
        *set: away_swore
        *effects: CHA-2, HAP-1
    *endif
