---
id: tour_cabinet
title: The Red Cabinet
age: 70-80
requires: tour_joined && !queenie_gone && !played:tour_reappearance
requires: played:tour_first_night || age >= 74
weight: 70
---
*use
    tour_joined
    queenie_gone
    tour_secret
*enduse

*tmp count asked = 0
A landlady in Cleethorpes has put you and Queenie in a twin room, and neither of you can sleep for the sheets. You have been meaning for years to ask about the tall red cabinet at the back of the lock-up, that never comes on tour. Today a man in the audience asked for you. He had a scrapbook. He wanted to know if she was the same Zammit whose husband got into a cabinet on the pier at Rhyl, in front of six hundred people, and was never seen again.

"They dragged the sea," says Queenie, in the dark. "They had my patio up. I hadn't even had it down long."
*goto dark

*scene dark
{if asked = 0}You can hear her waiting.{elseif asked = 1}A lorry goes by, and lights up her teeth in their glass.{else}The pipes have stopped knocking. It must be after two.{endif}

> "Why was he the one in the cabinet?"
    *once
    *set: asked += 1
    "I said it'd make a change. Last night of the season. I said, go on, Ron, let me do the wand." She turns over. "He'd never been inside it. Nineteen years. He said, 'It's very small, Queen,' and I said, 'Is it?'"
    *goto dark
> "Was he unkind to you?"
    *once
    *set: asked += 1
    "He called me 'the apparatus'. Not nastily. It was on the insurance." A long pause. "He was frightened all the time, you know. Sick in a fire bucket, twice nightly. He only went on because he thought I loved it, and I did."
    *goto dark
> "Did you kill him?"
    *once
    *set: asked += 1
    "That's the nicest thing anybody's asked me in years," she says.
    *goto dark
> "Tell me how it was done."
    *requires: asked >= 2
    *locked She won't be rushed to a finish.
    "Trap in the stage, ladder down the pier leg, and a rowing boat. He thought he was coming round to pop up in the balcony. But I'd put a suitcase in the boat, with sandwiches, and the post office book, and a note saying _You needn't._ And I went back and said the magic word, and opened the door." The bed creaks. "I thought he'd come up the balcony anyway. I stood there with my arm out, pointing at it. The band went round three times."

    He is in Goole. He has been a Mr Green, in carpets. He sends a blank postcard every year on the night, and she could have shown one to the police at any time, and had her patio back.

    "But you don't tell how it's done," she says. "Go to sleep, customer."
    *set: tour_secret
    *effects: INT+2, HAP-2
    *remember Learned what became of the Great Alonzo
> "Don't tell me. I like it as it is."
    There is such a long silence that you think she has dropped off.

    "Forty years I've been waiting for an audience," she says.

    At breakfast she gives you her sausage. You go on getting changed next to that cabinet, and now and then, when she is out, you knock.
    *effects: HAP+1, INT-2, WIL+1
