---
id: alhambra_trombone
title: The Second Trombone
age: 22-33
requires: passion_lot = 1
weight: 80
---
*use
    alhambra_clues
    heard_band
    obsession
    partner
    passion_lot
    place ballroom
*enduse

*if obsession = alhambra
    You have a thousand index cards on the band that sank with {ballroom}, and still no name for the eighth man. Five of the Saline Seven have died without answering your letters. The sixth is in Canada and has sent a solicitor's. That leaves Wally Tranter, trombone, who has a bungalow, and who will see you if you cut his hedge.
*else
    You are only cutting the old man's hedge for the money. But he brings out tea, and it turns out he is Wally Tranter, who played trombone the night {ballroom} sank, and you say, to be pleasant, that you know the photograph, with the eight of them.

    The cup starts going in its saucer. "Seven," he says.
*endif

He sits you in the front room. He has a lip like a doorstep. You may have until his programme comes on.

*tmp count asked = 0
*goto room

*scene room
*if asked >= 2
    *goto programme
*endif
> Ask what they were playing
    *once
    *set: asked += 1
    "'Don't Wait Up.' Ronnie's own. We'd never done it in public and he'd the only copy. We got as far as the middle eight, where it goes up, and the piano left." He hums it: along, along, four notes climbing. "I never did find out how it ended."

    {if heard_band = told}You hum it back to him, with the saxophone part, as you once did in your mother's kitchen. He asks you not to do that again.{elseif heard_band = kept_secret}You have known that tune since you lay on the anglers' plank, and have never told a soul. You spill tea on your knee and let it burn.{endif}
    *goto room
> Ask how many jackets the band owned
    *once
    *set: asked += 1, alhambra_clues += 1
    "Eight. One spare, for sick." He sees your face. "It was kept in the cloakroom. Anybody could've had it. It was a very wet night, and a person might have been stood there in just an overall."

    You ask what person. He says he is speaking generally.
    *goto room
> Ask, straight out, who the eighth man was
    *once
    *set: asked += 1
    *if random(20) + CHA >= 61
        *set: alhambra_clues += 1
        "I'll swear on anything you like," says Wally, "that there was no eighth man." He seems pleased with this. He says it again, and has a biscuit on the strength of it.
    *else
        He takes out his teeth and puts them on the arm of the chair. It is some minutes before he can be got to put them back.
        *effects: CHA-1
    *endif
    *goto room
> Ask what they did next
    *once
    *set: asked += 1
    "Got in the van. We'd Morecambe on the Monday." He smiles at the gas fire. "Our drummer was never any good, you know. And then about a year after, all of a sudden, the drums got _very_ good."
    *goto room

*scene programme
He turns the television on. At the door, over the noise, he says, "We all promised, and I'm the last that's fit to. Nobody's been hurt by it. Can't you take up fishing?"

> Go home and write it all down
    It makes fifty-three cards. You have to start a new shoebox, and to find room for the shoebox you get rid of some shoes.{if partner = tadek} At one in the morning Tadek puts a plate down on the Ts. "Seven men who are nearly all dead," he says. "I thought it would be somebody younger."{elseif partner = bernie} You were meeting Bernie at eight, you remember, at about one. She is still outside the pictures. "I wasn't going to be the one who went home," she says.{elseif partner = lal} You were meeting Lal at eight, you remember, at about one, and run all the way, and get there first.{endif}
    *if obsession != alhambra
        *set: obsession = alhambra
    *endif
    *effects: INT+2, HAP-1, CHA-1
> Promise to leave it alone while he lives
    He shakes on it. You keep your word, and cut his hedge every summer, and never ask him another thing. He lasts six years. You are ashamed of how closely you follow his chest.
    *if obsession != alhambra
        *set: obsession = alhambra
    *endif
    *effects: WIL+2, VIT+2
> Try the fishing
    *requires: obsession != alhambra
    You go twice. It is very peaceful, so long as you sit with your back to where the ballroom was.
    *effects: HAP+2, INT-2
