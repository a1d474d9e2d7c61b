---
id: dad_death_directions
title: The Best Way
kind: milestone
age: 26-56
group: dad_death
requires: !father_gone && (born = jackers || born = prefab)
requires: chance(5) || age >= 56
---
*use
    born, mother_gone, father_gone, dads_level
    character mother
    character father
*enduse

"How did you come?" says {father}.

You tell him: Station Road and the bypass. He shuts his eyes. They have got him on a drip and a machine, and have told you that it is his heart and that there is not much of it left in use, but this is the first thing that has seemed to hurt.

"You want to cut through by the tannery."

He has been in for six days. He has fixed the locker door, and the man opposite's wheelchair, and has been asked to leave the drip alone. {if !mother_gone}{mother} has gone to find a cup of tea that she doesn't want, so that you can have your turn.{else}Since Mum went he has been like a man waiting in for a delivery.{endif} You have something to say to him. You worked it out on the bypass, and it is only three words long, and it has never been said in your family by anybody sober.

> Say it
    *effects: WIL+2, HAP-3
    It sounds like something dropped in a church. He looks at the curtain rail for a good while.

    "When you go home," he says, "go down Pan Yard. It's no quicker. But there's a bit, just after the chapel, where you come round and the whole town's there with the lights on, all leaning together. I used to take you that way in the pram." He wets his lips. "I always took you that way."

    You say that you'll try it.

    "Mind the camber," says Dad.
> Ask him the best way to Aberdeen
    *effects: HAP-2, WIL-1
    His eyes open. "What time of day?"

    It lasts two hours. He takes you over Shap, and tells you where to get petrol and where they only want you to think so. His voice gets smaller and you move the chair in. Around Perth he takes hold of your wrist, to show you a junction, and afterwards does not give it back.

    He gets you as far as Stonehaven. "You'll see it from there," he says.
> Give him back his level
    *requires: dads_level = pocketed
    *effects: HAP+1, WIL+1
    You have had his brass pocket level since you were small, and stood by while he took up a neighbour's lino looking for it. You put it on the bed table, and the bubble slides off to one end.

    "You've kept it nice," he says. "I used to have a look at it when you were at school. It was in a mitten."

    You ask why he never said.

    "Well, you wanted something of mine." He pushes it back across with one finger. "Put a beer mat under that leg, would you? It's been annoying me all week."

*set: father_gone
He dies at ten to five the next morning, when the roads are clear. {if born = prefab}In his pyjama pocket is the key to Albion Street, which he had brought in case they discharged him there.{else}The jackers carry him, six of them, and on the cemetery hill the coffin stays so level that somebody stands a full glass on it.{endif}
*remember Was given directions by Dad, for the last time
*if played:dad_thursday
    *next dad_your_thursdays
*endif
