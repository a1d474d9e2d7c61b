---
id: dessie_eulogy
title: The Late Dessie Mottram
age: 45-56
requires: friend_lot = 1 && !dessie_gone
weight: 120
topics: bereavement
---
*use
    friend_lot, dessie_gone, dessie_backed, dessie_wife, dessie_eulogy, nativity, job
    character dessie
    place flash
    partner
*enduse

They find his clothes beside {flash}, neatly folded, with a note saying that he has gone to help a swan. The divers give up after three days. You have been going about ever since with your coat buttoned wrong, and on the fourth night you go out to the shed for the coal shovel and {dessie} is in there, in your gardening coat, eating cream crackers.

"Don't be cross," he says.

He told a woman at work that he had six months to live. It was to get her to stop apologising about a parking space. But there was a collection, and a sponsored walk, and they sent him to see dolphins; and it has now been two years, and people have begun to look at their watches.

"It seemed the least I could do." {if dessie_wife = married}Marguerite knows; she did the folding.{else}There is nobody at home to mind.{endif} The memorial is on Friday{if job = undertaker}, as you know, having quoted for it{endif}. He has put you down to speak. He has jotted a few notes, and hands you sixty pages.

"I thought I'd pop along," he says. "I've got a veil."

*if partner = tadek
    The shed door opens, and Tadek hands in a plate of dumplings, with a fork. "Since Tuesday," he says to you. "I thought you knew. I thought you were being very good."
*elseif partner = bernie
    The shed door opens. Bernie has spent three nights driving round the Flash at walking pace with the headlamps on. "Is he dead?" she says. "Only I can wait."
*elseif partner = lal
    The cream crackers have a note in them, meant for you. "I've read it," says Dessie. "I hope you don't mind. Your Lal's got a lovely way of putting things about my death."
*endif

> Read it as written
    *set: dessie_eulogy = lies, dessie_backed += 1
    You give them the lightning, the Lisbon route and the years with the Foreign Legion. You give them the heavyweight he knocked down and the Pope he talked round. {if dessie_backed >= 3}You were a witness to a good deal of it, and have said so at the time.{else}You have never gone in for this, and are surprised at the view from up there.{endif}

    Nobody laughs. By page thirty they are calling out ones he has missed. "The twin!" "Do the twin!" A large widow at the back, who has been nodding throughout, stands up and shouts that it was _two_ Popes, and that is the end of being dead.
    *effects: HAP+3, CHA+1, INT-2
    *remember Gave the eulogy at Dessie Mottram's first funeral
    *goto after
> Put the notes away and say what is true
    *if nativity = froze
        You look up, and there are the rows of coats, breathing, exactly as they were when you were Second Pillar of Salt and never got your line out. For a moment you think that a Wise Man will have to come and fetch you. You fix your eyes on the veil.
        *effects: WIL+2
    *elseif nativity = improvised
        When you left the script as Second Pillar of Salt they drowned you out with "Little Donkey", and you glance at the piano. Nobody is sitting at it.
        *effects: CHA+1
    *elseif nativity = spoke
        You use the voice you had as Second Pillar of Salt, small and clear. It still reaches the back.
        *effects: CHA+1
    *endif

    You say that he worked in a carpet warehouse for thirty years and never went abroad but once, for the dolphins. That he never met a person having a dull day without trying to do something about it, and that in any division of a toffee he took the small half.

    It lasts two minutes. In the hush there is a honking noise from under a veil.

    "That's _slander_," sobs the widow. "Is that all he was? He sounds lovely."
    *set: dessie_eulogy = truth
    *effects: HAP-1, WIL+1
    *remember Told the truth about Dessie Mottram, to his veiled face
    *goto after
> Tell him that you cried for three days
    You tell him where: in the bread shop, on the bus, at the dentist's with the thing in your mouth. You tell him that you have been through the reeds with a rake.

    He has stopped chewing. It had honestly not occurred to him. He had thought of it as a thing people would enjoy.

    In the morning the shed is empty and swept. He has gone round the town in your gardening coat, door to door, telling six hundred people individually that he is not dead and was never ill. He comes to you last. He has no voice left, so he just stands there.
    *set: dessie_eulogy = refused
    *effects: WIL+2, HAP-3, CHA-1
    *goto after

*scene after
The magistrates give him two hundred hours for wasting the divers' time, and he pays back the dolphins at five pounds a week. The bench that was put up in his memory is allowed to stay. He has his lunch on it.
