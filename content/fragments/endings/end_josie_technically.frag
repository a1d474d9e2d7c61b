---
id: end_josie_technically
title: Visiting Hours
age: 55+
kind: ending
weight: 30
requires: children
---
*use
    josie_wilf_at
    child_gone
    children
    egg_baby
    grandchild
    josie_alibi
    josie_terms
    character child
*enduse

*if child_gone
    The ward has a number for {child}, and has left a message, and the nurse keeps telling you how bad the motorway is.

    You do not mind her saying it. You have been over the lunch so many times that it has worn smooth, and these days you mostly think about earlier: the crease between the eyebrows, the weight of a chicken. {if josie_alibi = given}You still think it was a good jigsaw.{elseif josie_alibi = refused}You would open that kitchen door again, you think. You would just like to have stood there a bit longer first.{endif} {if grandchild}There is a boy somewhere going about with your ears.{endif}

    Some time after three there is a disturbance at the far end of the corridor. You cannot get your eyes open, but you can hear the night sister saying that visiting is over, and then another voice, level, rather hoarse, asking to see where that is written down.

    It is a long corridor, and the sister is a strong woman. You do not think you will be able to stay for the result. You would have liked to see what she has done with her hair.
*else
    {child} has been on to the consultant, the consultant's superior and the manufacturer of the bed. She has found two errors in your notes. She has now run out of people, and is sitting beside you with her coat on, holding your hand as though it were a place in a queue.

    "They're saying tonight," she says. "I don't accept that."

    You say that you think it may be binding.

    {if josie_terms = signed || josie_terms = amended}"There's nothing about it in the contract." You say that there was nothing about a lot of things. She says she was _seven_, she can't be expected to have thought of everything.{else}"Nobody consulted me." You agree that it has been badly handled.{endif} {if josie_alibi = given}After a while she says, "We never did do a jigsaw," and you say no, but you remember it very well.{elseif josie_alibi = refused}After a while she says, "You were right, about Mr Brassey," and then, "That's not an admission."{endif} {if grandchild && age - josie_wilf_at >= 9}Wilf has been sent to find a machine that does soup, and is being slow on purpose.{endif}

    {if played:josie_blue_cup}You ask for a drink of water. She holds it for you, and it is a blue cup; she has brought it from home, in her briefcase.{else}You ask for a drink of water, and she holds it for you, and gets most of it in.{endif} {if egg_baby = hatched || egg_baby = dropped}You were given an egg to mind once, for a week. Nobody said how long this one was for, and you seem to have got her to the end without a crack that shows.{endif}

    "Are you still there?" she says, later on.

    "Technically," you say.
*endif

*if child_gone
    *die Pneumonia, with Josie in the corridor
*else
    *die Pneumonia, over Josie's objections
*endif
