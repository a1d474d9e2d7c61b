---
id: josie_clause_four
title: Clause Four
age: 79-88
weight: 400
requires: children && !child_gone
---
*use
    child_gone
    children
    grandchild
    home
    josie_terms
    partner
    character child
    place rest
*enduse

You were only on the floor for a night, and it was quite interesting, you had never seen the underneath of the table. But {child} has driven over, and made tea, and now she takes from her briefcase a plastic wallet with a sheet of sugar paper in it. It is the contract she drew up when she was seven.

She has reading glasses of her own these days, on a chain. "Clause four," she says. "_When you are old you have to live where I say and no arguing._"

*if josie_terms = signed
    There is your name, in brown felt pen. You remember saying that you trusted her.
*elseif josie_terms = amended
    You ask her to move her thumb. She does not want to. Underneath, very small, it says _But I have to lissen first._
*else
    You say that you never signed that. She says that it has been relied on in good faith ever since, and that she thinks you will find it is a very good signature.
*endif

She has had her garage done. It has a rail and a red cord, and a view of the side of the car. {if home = almshouse}She says that {rest} did not find you until breakfast, and that she has written to the trustees.{endif} {if partner = tadek || partner = bernie || partner = lal}It would take two, at a pinch; she has not forgotten that there are two of you, and that the other one slept through it.{endif} It is twenty-six miles from anybody who knows how to say Ollerwich.

"I lie there," she says, "and I think, that's the phone. It isn't, and then I think, no, because {you.they} can't reach it."

> Hold her to the amendment
    *requires: josie_terms = amended
    She puts down her pen and folds her hands. It is agony to her.

    You take your time. You tell her what you can see from your window, and who goes past it, and at what o'clock. You tell her which noises are yours. You say that you know you will be found on a floor, and that you would like it to be one you have been introduced to. It takes twenty-five minutes, and she does not say "technically" once.

    "Having heard the other side," she says, and blows her nose, "I say you have to live here." She looks round for somewhere to put the red cord.
    *effects: HAP+5
    *remember Won the argument over clause four
> Point out that she never did the hamster
    *if random(20) + INT >= 60
        Clause five, you say. A party in breach cannot enforce. Josie opens her mouth, and you watch a lifetime in the law go looking for a way round, and come back.

        "That's _good_," she says. She is furious, and prouder of you than she has ever been. You settle on a button round your neck and a call at nine each night, which she opens by saying, "Without prejudice, how are you?"
        *effects: HAP+3, VIT-2
        *remember Defeated clause four on a point of hamster
    *else
        She says that you never once complained in writing, which is waiver, and she has brought the cases. You had forgotten who you were dealing with.

        You get it down to winters. From November to March you lie in the garage, warm as a bun, being right about things in your head.
        *effects: VIT+2, WIL-3, HAP-2
    *endif
> Go quietly, for the winters
    She had prepared for everything but that, and has to go and sit in the car.

    It is not bad. {if grandchild}Wilf comes in and eats your biscuits and tells you things he has not told her.{endif} The first night, at twenty past three, you wake and want a drink of water, and pull the cord to see what happens. She comes in with her hair on end, carrying a glass.

    You look at it. You say that it is the wrong one. You wanted the blue.
    *effects: VIT+2, HAP+2, WIL-3
    *remember Wintered in Josie's garage, under clause four
