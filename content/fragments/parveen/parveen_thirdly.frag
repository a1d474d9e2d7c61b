---
id: parveen_thirdly
title: Matters Arising
age: 76-86
requires: friend_lot = 2 && !parveen_gone
topics: bereavement
weight: 70
---
*use
    friend_lot, parveen_gone, parveen_cheat, parveen_press, parveen_bridge, money
    character parveen
*enduse

{parveen} is sitting down. You have never seen it before, and you stop in the doorway of the bungalow with your hat on.

"Don't fuss. It's about a fortnight. I've had a second opinion, and I've corrected it." There is a folder on her knee. "I have three things to say to you, and I've written the numbers on my hand.

"One. {if parveen_press = told}I was glad when it came out. I slept nine hours. I've let you feel dreadful all these years because I thought that it was good for you.{elseif parveen_cheat = reported}You were the only one who ever thought I should be punished. I have relied on it.{else}I've been through everything I ever did, and taken off what I'd not have had without copying that kettle off you. It comes to all of it. So it's been your career really, and I'm sorry that I didn't take better care of it.{endif}

"Two. {if parveen_bridge}You have never once understood the Two Clubs, and I have looked forward to Monday from about Wednesday.{else}I was right about the ground. It'll go, you know, one day, all at once. But I left out of the calculation that they'd rather.{endif}"

She looks at her hand. She has been holding a buttered crumpet in it.

"Oh, _bugger_," she says.

> Wait for it to come back to her
    You take off your hat. You come every day, and she tries it from different directions, running up to it through one and two, like a horse at a gate. It gives you both something to do. You get through the whole of the milk strike and most of her time in the Cabinet.

    On the twelfth night she opens her eyes and says, "Got it," with deep satisfaction, and that is all.
    *effects: HAP-2, WIL+1, VIT-1
    *remember Never heard Parveen Akhtar's third point
> Tell her what three was
    You have known for about seventy years. You say it for her, in four or five words, looking at the gas fire.

    She considers it.

    "It was better put than that," she says. "But that's the substance." She gives you the other half of the crumpet, and she is out by only two days about the fortnight.
    *effects: HAP+1, WIL-1
    *remember Supplied Parveen Akhtar's third point
> Dispute one and two
    Her head comes up. Colour appears in her face. She says that she has never heard such rubbish, and gets hold of the arms of the chair, and stands.

    You keep it going for five months. The doctors cannot account for it. You have to sit up at night thinking of wrong things to believe, and you are defending the return of warm milk when she goes, on her feet, in the kitchen, well ahead on points.
    *effects: VIT-3, INT+1, HAP+1
    *remember Kept Parveen Akhtar alive for five months by contradiction

*set: parveen_gone
*if parveen_cheat = forgiven
    *set: money += 2
    She leaves everything to the infants' school, except for clause thirty-one. That gives you the bungalow, and a kettle. _I said you wouldn't know when._
*else
    The whole town turns out. They stand bareheaded in the rain all down Pump Street, saying that she had a nerve.
*endif
