---
id: end_dessie_version
title: As It Was Told
age: 45+
kind: ending
requires: friend_lot = 1 && played:dessie_lion
weight: 30
---
*use
    widowed
    friend_lot, dessie_gone, dessie_backed, dessie_lion, job, married, children, mayor, crook, capsule, ran_away
    character dessie
*enduse

You die in the queue at the building society, of an aneurysm, third from the front. It takes about as long as it takes to read this. You had been thinking about whether you needed bin bags.

*if !dessie_gone
    {dessie} is not there, and has given his eyewitness account by six o'clock.

    There were four of them, with shotguns. You told the cashiers to get down.
*else
    {dessie} is dead, but he thought of that. The envelope has been lying at the solicitor's, marked with your name and _When Needed_, and it is read out at the funeral by a junior partner who has not looked at it beforehand.

    It appears that there were four of them, with shotguns.
*endif

It all comes out now. {if job = miner}Those years down the mine, you were guarding something for the Government.{elseif job = nurse}You once took out a bishop's appendix with a shoehorn.{elseif job = undertaker}Two of the people you buried, you brought round.{elseif job = comic}You made the Queen laugh so much that she had to be taken out.{elseif job = pickler}It was you who invented piccalilli.{elseif job = assessor}You could stop a crack by looking at it.{else}You never had a job because you were not allowed to say what it was.{endif} {if married || widowed}Your marriage was the cause of a duel.{else}You turned down a film star, who never got over it and had to go on being in films.{endif} {if children}Your daughter is the rightful Queen of Belgium.{endif} {if ran_away = bus}As a child you ran away to sea on the 41 bus, with a tin of peaches; people smile at that one, as going too far.{elseif capsule = treasure}You buried a priceless emerald under the school playground, disguised as a marble.{elseif dessie_lion = backed}In the infants you stood as near to a lion as this.{endif} {if crook}You once stole an entire building. Nobody believes that.{elseif mayor}You were mayor. Several people call out that this is ridiculous.{endif}

{if dessie_backed >= 3}"And never told a lie," it finishes, "unless I needed one."{else}"And never believed a word I said," it finishes, "and still came round."{endif}

The _Packet_ prints the aneurysm. But the _Packet_ is only kept for a week, and there are children in Ollerwich now who will show you the bullet holes.
*die An aneurysm, or four men with shotguns
