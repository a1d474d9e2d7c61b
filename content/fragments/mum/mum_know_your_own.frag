---
id: mum_know_your_own
title: Know Your Own
age: 30-42
weight: 60
requires: !mother_gone && !played:care_closing_date && (born = jackers || born = boat || born = pub)
---
*use
    born, mother_gone
    character mother
*enduse

*tmp count score = 0
{mother} has entered you both for _Know Your Own_, on local radio, and mentions it in the taxi. The star prize is a chest freezer. She has been asked three questions in a soundproof booth, and now she is sitting across from you in headphones, with her bag on her knee, and all you have to do is say what she said.

"Nice easy one," says the host. "What's Mum's favourite meal?"

> "Neck of lamb. We had it every week."
    A hooter goes. "I can't abide it," says Mum. "I thought you liked it."

    You thought she did. That is something like nine hundred necks.
> "Anything that she hasn't cooked."
    *set: score += 1
    A bell. "I put toast in a hotel," says Mum, and the host allows it.

"Number two. If Mum hadn't been Mum, what would she have liked to be?"

> "She's never wanted to be anything else."
    The hooter. She looks at you across the microphone, quite without rancour, as you might look at a cow in a field.

    "Coroner," she says.
> "Something where she gets to decide."
    *set: score += 1
    "I've got _coroner_ on the card," says the host. He looks through the glass, and the producer shrugs. A bell.

"And for the freezer: what was the happiest day of Mum's life?"

> "The day I was born."
    *effects: HAP-1, INT+1
    The hooter seems to go on for longer this time.

    "It was very _interesting_," says Mum. "{if born = boat}But I was in a lift.{elseif born = pub}But there were thirty men listening.{else}But the bed kept moving.{endif}"
> "I don't know. I've never asked her."
    *effects: CHA+1, INT-1
    There is some dead air. The host says that he will have to hurry you, and you say no, that's your answer; and Mum, who is supposed to keep still, nods slowly, as at a fair price.
> "Some day when we were all out."
    *set: score += 1
    *effects: INT+1, HAP-1
    The bell goes before you have finished.

The host asks her to tell the listeners what she put. It was a day in March, when you were six. You and Gail were at school and Dad was somewhere, and she had got on the wrong bus, and it was twenty minutes before it would come to a stop where she could do anything about it. She was upstairs, at the front. She had a quarter of coconut ice.

"And that's it?" says the host.

"You could see into people's bedrooms," says Mum.

*if score >= 3
    *effects: HAP+2, WIL-1
    The freezer comes on the Friday. It will not go through any door, and stands in her yard for years, with geraniums on it. She tells people that you won it by seeing through her.
    *remember Knew Mum well enough for a chest freezer
*else
    *effects: WIL-1
    You get a pen each. Outside, there is a bus at the stop, going to somewhere neither of you has any reason to be. You look at her. She has already got her foot on the step.
    *remember Took the wrong bus with Mum, on purpose
*endif
