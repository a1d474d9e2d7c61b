---
id: stage_pupil
title: Improvers, Room 4
age: 51-60
weight: 60
requires: job = comic
---
*use
    job, stage_joke, stage_craft, money
*enduse

You take Comedy for Improvers at the technical college, on Mondays, after Upholstery. There are five of them. Four have been told at work that they should be on the stage.

The fifth is a dinner lady called Mrs Pook, who thought it was Upholstery and didn't like to leave. In week six you make her get up, and she stands there in her coat and describes, without any expression, her husband choosing a biscuit. It takes four minutes. You have to go and lie on the floor behind the desk. {if stage_craft = timing}She counts four. Nobody has told her; she just has it, like a kidney.{else}She has no idea that she has done anything.{endif}

She won't be coming again, she says, because of the buses. She will never do it for anyone else as long as she lives.

You have a booking on Saturday, with an agent in, and nothing new since your thirties. You find that you've got the whole four minutes by heart.

> Do it on Saturday
    *set: money += 1
    You change it to a brother-in-law. It tears the place apart, and gets you a summer season.

    The odd thing is how it feels, which is exactly as though you had thought of it. You hadn't known that. {if stage_joke = sued}You went to law with Clive Pugh over five words, and all that time he was feeling like this.{else}All these years you've supposed that Clive Pugh must lie awake, over what he had from you.{endif}
    *effects: HAP-2, WIL-3, VIT+1
    *remember Stole four minutes from a dinner lady
> Go round with your chequebook
    *set: money -= 1
    She can't see what she is selling. You have to explain it in the kitchen, in whispers, while through the hatch Mr Pook's hand hovers over a plate.

    She takes the money in the end, and rings up most weeks after that. "He's been looking for his other glove," she says. "Is that one?" It always is.
    *effects: HAP+1, INT-2, VIT+1
    *remember Employed a dinner lady as a writer
> Drive her there on Saturday, and give her your spot
    You tell her it's a talk for the Townswomen. You watch from the side, holding her bag.

    The agent goes past you so fast that he turns you round. She has two series and a book, and never takes off the coat, and tells interviewers that she owes it all to her upholstery teacher.
    *effects: HAP-1, CHA-1, VIT+1
    *remember Discovered Mrs Pook
