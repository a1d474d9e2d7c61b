---
id: tour_card
title: Own Saw Not Essential
age: 63-71
requires: late_lot = 2 && !tour_joined
weight: 100
repeat: 3
---
*use
    late_lot
    tour_joined
    met_queenie
    coin_trick
    job
*enduse

*declare
    character queenie { name: Queenie Zammit, pronouns: she_her, role: "a former magician's assistant", gone: queenie_gone }
    local count refusals
*enddeclare

*if met_queenie
    *if refusals >= 2
        You open the airing cupboard for a towel, and are handed one. "Last time of asking, customer," says {queenie}. "I've been reduced to a vicar."
    *else
        A parcel has been left on your step. When you bend down to it, it speaks. "I tried a retired butcher," says {queenie}. "He kept wanting to find the joint. Have you had a think, customer?"
    *endif
    *goto offer
*endif
*set: met_queenie
The card in the newsagent's says LADY REQUIRES CUTTING IN HALF, EVENINGS, SOME TRAVEL. You only ring the number to tell her how it reads.

Now you are in a lock-up behind the gasworks, holding a four-foot saw. {queenie} is five feet tall, with hair the colour of a traffic cone. She was for nineteen years the lovely assistant of the Great Alonzo, and she has kept the equipment and, by hanging from a door every morning, the figure.

"People think it's the man does the trick," she says, climbing into the box. "The man's a hatstand. I'm in here with my knees behind my ears working two false feet with a string, and he's out there having a moustache. All I need's somebody who can stand up and look as if they might be capable of it. What are you doing with your evenings?"

You start to tell her, and hear how it sounds.

"Go on, then, customer. Long strokes. If you feel it drag, that's cardigan."

You saw. It takes about a minute, and makes a noise you feel in your fillings. Then you push the two halves apart and walk between them, and her head watches you go by, and over by the lawnmower her feet are keeping time to something.

It is the first time in some years that you have not known what was going to happen next.
*goto offer

*scene offer
> Show her the coin trick
    *requires: coin_trick = learned
    You are out of practice. You borrow a washer, take it in your left hand, and look at that hand with sixty years of sorrow.

    "That's Marvo's," says Queenie. "That's Stan Marvo's drop, he did it with a bad back. Who gave you that?" You tell her about the stairs. She has to be let out to blow her nose. You are on forty per cent.
    *set: tour_joined
    *effects: CHA+3, HAP+1
    *remember Went on the halls, with a saw
> Tell her you can see the string
    *requires: coin_trick = exposed
    The last time you did this you were given a balloon worm. But Queenie says, "From where?" and has you stand there again, and then six inches to the left, and blacks the string with boot polish.

    "Nineteen years," she says, "and nobody had the manners to mention it." You are to sit in the worst seat of every hall, beforehand, and be a horrible child.
    *set: tour_joined
    *effects: INT+2, HAP+1
    *remember Went on the halls, with a saw
> Ask what you would have to wear
    It is Alonzo's tailcoat, and there is a dove's worth of feathers in the lining. {if job = comic}You swore you would never again be the half of an act that stands there. It fits like a relapse.{elseif job = undertaker}You have spent your life in one very like it, putting people in boxes. It will be a change to have one get out.{else}It makes you stand like somebody with a secret.{endif}

    You ask whether he won't be wanting it. She says she shouldn't think so.
    *set: tour_joined
    *effects: HAP+1, CHA+1
    *remember Went on the halls, with a saw
> Say that you are too old for this kind of thing
    *if refusals = 0
        "I'm four years older than you and I'm the one in the box," she says. But she doesn't press it.

        You go home and have the evening you described.
    *elseif refusals = 1
        "You'll not be getting any less so," she says, and asks if you would mind dropping her at the post office.
    *else
        "Yes," she says, looking you over. "You are, now." She folds the rest of the towels before she goes.
    *endif
    *set: refusals += 1
    *effects: HAP-2, VIT+1, WIL+1
