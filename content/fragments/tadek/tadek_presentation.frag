---
id: tadek_presentation
title: A Small Presentation
age: 60-69
weight: 70
requires: (partner = tadek || tadek_friend) && !tadek_gone && (tadek_ears = lent || tadek_ears = refused)
---
*use
    partner
    tadek_ears
    tadek_friend
    tadek_gone
    character tadek
*enduse

{tadek} is giving up, on account of his knees, and Miss Ashcroft, who has taught scales in Alma Street since before decimals, has got his {if tadek_ears = refused}old {endif}customers together in her front room with a sherry each. She has made him sit facing the window, where he cannot read anyone's lips. She brings you out into the hall to look at the clock they have bought.

*if tadek_ears = lent
    "We weren't sure whose name to put," she says.

    You say, as you have said ever since he went deaf, that you only carry the bag.

    "My dear, you stand behind me twice a year making faces like a horse with a toffee. There's a mirror over the piano." She breathes on the clock and rubs it. "We've all known since about the second spring. There was a meeting. The convent went to Runcorn, but they're a very literal order. And you were dreadful at first, you know. I had to have a man in secretly, after you'd gone, for three years."

    Through the door you can see him holding his sherry and nodding at the window, a master criminal.

    "He thinks he's got away with it," says Miss Ashcroft. "It's been so good for him. Do we leave it?"
*else
    "I've still got his letter," she says. "Saying he'd gone deaf and we must find someone else. I wrote back, you know. Sixty of us signed. We said we didn't care, we'd have him anyway and put up with it." She breathes on the clock and rubs it. "It came back from the post office last month, in a little bag, with an apology. It had been under the lino in the sorting office."

    She takes it out of her cardigan. It is fat with names. A good many of them are dead.

    "And him all those years in a furniture warehouse," she says. "Do I give it him, or is that wicked?"
*endif

> He ought to know
    *if tadek_ears = lent
        You tell him at midnight, over the frying pan, with the light on your mouth. He turns a pancake.

        "All of them?" he says. "For twenty years, out of _kindness_?" He has to sit down. It is the worst blow his view of the world has ever taken, and for some weeks he is seen being nice to people, warily.
    *else
        He reads all sixty names, and tells you what was wrong with each piano. Then he goes and stands in the yard.

        "I'd have ruined them," he says, when he comes in. "Every one." He has it framed, and hangs it where he can be annoyed by it from bed.
    *endif
    *effects: WIL+2, HAP-2
    *remember Told Tadek what his customers had done for him
> Leave it, and go in to the sherry
    He makes a speech, much too loud, about how pianos begin going out of tune the moment you shut the lid, and so do people. They clap with their hands held high, where he can see.

    On the way home he has the clock on his knee. "They never really cared who did it," he says comfortably. "So long as somebody came." You look out of the window, so that he can't see whether you answer.
    *effects: HAP+2, WIL-2
