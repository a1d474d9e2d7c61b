---
id: odd_own_obituary
title: Copy
age: 90+
weight: 15
author: A language model
---
*use
    job, crook, mayor, obsession, children, nativity, tour_famous, capsule
*enduse
*declare
    local count corrections_made
*enddeclare
*tmp count patience = 2

The _Packet_ keeps obituaries ready for everyone over ninety, and has posted you yours by mistake, instead of the coach-trip supplement. It is headed \#4471 HOLD UNTIL DEAD.

_{you} {you.family}, who has died aged \*\*, was a familiar figure. {if job = none}{you.They} had no occupation.{else}{you.They} worked locally.{endif} {if pronouns = they_them}He or she (CHECK){else}{you.They}{endif} enjoyed television._

You are at the front desk when it opens. The editor can give you five minutes.
*goto desk

*scene desk
> "I never enjoyed television."
    *once
    *requires: patience > 0
    *set: corrections_made += 1, patience -= 1
    {if tour_famous}You were _on_ it, you say, with a saw.{else}You had it on, you say. That's different.{endif} She puts _endured_.
    *goto desk
> Tell her what you really did
    *once
    *requires: patience > 0
    *set: corrections_made += 1, patience -= 1
    {if crook}You tell her about stealing the Reading Room. She puts _took an interest in old buildings_.{elseif mayor}You were mayor, you say. She looks it up, and says good heavens, so you're the one.{elseif obsession = gooseberry}You give her your best berry in pennyweights, and make her read it back.{elseif obsession = footpath}You give her Footpath 19, stile by stile, until she asks if it comes out anywhere.{elseif obsession = alhambra}You start on the Alhambra, and she sends out for sandwiches.{else}It comes out as a list of people you were fond of. She says that they charge for names, and takes them all down anyway.{endif}
    *effects: HAP+2
    *goto desk
> Go back to the beginning
    *once
    *requires: patience > 0
    *set: corrections_made += 1, patience -= 1
    {if nativity = spoke || nativity = froze || nativity = improvised}You want it recorded that you were Second Pillar of Salt. She asks who was First, and you find that you're still not prepared to discuss it.{elseif capsule = confession}You want the school stick insects mentioned. It is time that was cleared up in print.{else}You were a remarkable baby, you say, and there's nobody left to contradict it.{endif}
    *effects: INT+1, VIT-1
    *goto desk
> Pass it for press
    {if corrections_made}You initial {corrections_made.words} {corrections_made.correction|corrections}.{else}You read it again, and it has a certain restfulness.{endif} {if children}She adds _leaves a daughter_, as if you had put her down on a bus.{endif} At the door she says that she can't tell you when it will run.

    You say that you'll let her know.
    *effects: WIL+1
