---
id: stage_reunion
title: For One Night Only
age: 69-81
weight: 100
topics: bereavement
requires: job = comic && !clive_gone
---
*use
    character clive
    job, clive_gone, stage_joke, stage_craft
*enduse
*declare
    enum stage_last_word { yours, his, unsaid }
*enddeclare

They are giving Sir {clive} a lifetime award, live, for a career built on your one good line. He has said he won't come unless he can do the horse.

It has been got out of a museum. You are both helped into it by nurses. He has lost a lot of weight, in a way that his people aren't discussing, and from where you are you can count his spine.

"{if stage_joke = sued}I kept all the cuttings from the trial. It was nice to be in something together.{elseif stage_joke = sold}I never read that paper you signed. Was it all right?{else}I never said thank you. I was advised not to.{endif}" It comes back to you down the inside of the neck. "I've never known why it's funny, you know. Fifty years. I just say it and wait."

The band starts the sand dance. It is slower than it was, and gets a great soft murmur of love, which is no use to anybody. He has arranged for the studs to go at the end, as they did in Widnes, and for you to be left there in front of seven million people with the line. It's his present.

But he has got it the wrong way round, naturally. When the studs go he stays where he is, swaying, and it's you who has the clear run to the wings.

> Stay put, and say it
    *set: stage_last_word = yours
    You give him a shove with your head and he totters off. {if stage_craft = timing}One, two, three, four.{else}You wait until it's unbearable.{endif}

    It is the same laugh. It has been going round all this time, like a comet. And over the top of it, from the wings, on a live microphone, comes Clive's voice, full of wonder: "Oh, _I_ see. Because it's the _bottom_."
    *effects: HAP+4, VIT-2
    *remember Got the laugh back, fifty years late
> Trot off, and leave it to him
    *set: stage_last_word = his
    You watch from behind a fire bucket. The front half of a horse, alone, turns its big daft head and looks at where you went. It goes on looking. He has forgotten the line.

    "Where's my friend?" he says.

    It wins a prize, later, for Television Moment of the Year.
    *effects: CHA+2, HAP-1, VIT-1
    *remember Left Clive Pugh the last laugh
> Get hold of his belt and keep the horse together
    *set: stage_last_word = unsaid
    You can feel that if you let go he will fall down. So you hold the two halves shut with your teeth, and take his weight on your neck, and walk him off in step, a whole horse. Nobody laughs at all. The producer is furious.
    *effects: WIL+3, VIT-3
    *remember Held up the front of the horse

He dies in April. He has left you the head.
*set: clive_gone
