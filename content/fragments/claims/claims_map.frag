---
id: claims_map
title: The Red Line
age: 34-39
kind: milestone
requires: job = assessor && !clive_gone
requires: chance(35) || age >= 39
---
*use
    character clive
    place works
    job, clive_gone, born, claims_painted, money
*enduse
*declare
    enum claims_line { signed, leaked, traced }
*enddeclare

You have spent two years on the new map. Inside the red line, the ground is sinking because {works} pumps brine from under it, and Brunlow's pays. Outside the red line it is sinking for reasons of its own.

It has come back from upstairs for your signature, and the line has been on a diet. It now goes round the works, the works car park, and a pond. Six hundred houses in Cinder Lane and the Ropewalk are marked _Natural Settlement_.

"It's just been tidied," says {clive}, who came to the Board to do the post and is Deputy Secretary. He has red ink on his cuff. "Only it has to be a qualified person who signs, and I never got round to that."
*goto office

*scene office
> Ask what happens if Brunlow's has to pay
    *once
    "They shut. They've shown us the books. Nineteen hundred jobs." For once he seems to have read something. "So it's houses or wages, really, and it's mostly the same people."

    {if born = brunlows}He coughs. "And it'd be your mother's family, of course. I said that wouldn't weigh with you. They seemed to think it might."{endif}
    *effects: HAP-1
    *goto office
> Ask what happens to you
    *once
    "Chief Assessor, with a car. Or else, I don't know, there's some talk of an audit." {if claims_painted = paid}He turns over a paper. "Who's Mrs Pargeter? They've put a ring round her."{elseif claims_painted = made_good}He turns over a paper. "Did you ever go at somebody's wall with a hammer? It says here, but it can't be right."{else}He turns over a paper, and looks at the back. "They've not found anything yet. They're quite cross."{endif}
    *goto office
> Sign it
    It takes less time than the pen took to find. Nineteen hundred people go to work on Monday knowing nothing about it.

    The car is a fawn saloon. You work out a way of getting to the office that doesn't use Cinder Lane, and it only adds ten minutes.
    *set: claims_line = signed, money += 2
    *effects: WIL-3, HAP-2, CHA+1
    *remember Signed the map that spared Brunlow's
> Leave the real one on a bus, next to a reporter
    He runs after you with it. You have to leave it on the bus three days running before he understands.

    The six hundred get a third of what they're owed. Brunlow's lays off the night shift and says whose fault that is. Nothing is proved, but you are moved to Outbuildings, where you will assess privies and pigeon lofts; and in the street you are embraced and spat at, on one occasion by a married couple.
    *set: claims_line = leaked, money -= 2
    *effects: WIL+4, CHA-2, HAP-1
    *remember Leaked the true map of the sinking
> Sign it, but trace the real one first
    You stay late, with greaseproof paper. You get Clive to initial the corner by telling him it's a leaving card.

    At home you roll it up and push it inside the draught excluder, which is in the shape of a dachshund. You will use it when the time is right. It is surprising how many times are not quite.
    *set: claims_line = traced, money += 1
    *effects: INT+2, WIL-1, HAP-1
    *remember Signed a false map, and hid the true one in a dachshund
