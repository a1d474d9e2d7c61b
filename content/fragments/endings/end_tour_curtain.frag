---
id: end_tour_curtain
title: And Then the Other Half
kind: ending
age: 63+
requires: tour_joined
weight: 30
---
*use
    tour_joined
    queenie_gone
    coin_trick
    tour_style
    tour_bus
    partner
    children
    child_gone
    job
    tour_secret
    tour_finished
    ran_away
    character queenie
*enduse

*if !queenie_gone
    It happens in a scout hut, in front of twenty-six people, at the point where you have pushed the two halves apart and are standing between them with your arms out.

    It is a good place to stop, and you have always held it for a count of five. Tonight you notice how well the tailcoat has come to fit. You notice a child in the front row, off to the side, looking hard at your other hand{if coin_trick = exposed}, and you think: go on, then, say it; I did{elseif coin_trick = learned}, and you think that you must catch that one afterwards, on the stairs{endif}. Something in your chest is being drawn out, quite gently, like flags.

    You go down on one knee, and then the rest. {if tour_style = comic}They wait, smiling, for the rest of the joke.{else}There is a murmur of appreciation.{endif}

    "Customer," says the head of {queenie}. And then, not through her smile, "{you}."

    She can't get out. It takes two, with the catches. So she does the only thing there is, and tells them that you will now attempt the most dangerous feat in all magic, and that she must ask for complete silence; and she gets it, and keeps it, for the nineteen minutes that the ambulance takes. {if tour_bus}Mr Singh brings the spotlight slowly down to a dot.{endif} When you are carried off under a red blanket they stand and applaud.

    {if partner = tadek || partner = bernie || partner = lal}At home your supper is between two plates.{elseif children && !child_gone}Josie, when she is told, asks whether it was insured as a performance or as a hobby, and then has to sit down on the stairs.{else}The hall is let to the judo at nine.{endif} {if job = comic}You had died on a good many stages, but never with a lift home.{elseif job = undertaker}The firm say that they have never had anybody come in so well dressed for it.{endif} Several of the audience wait in the car park for some time, to see you come round the back.
    *die A heart attack on stage, leaving a lady in two halves
*else
    You have been having trouble with the bed, which is too big, and one night you get up and go along the wall to where the wardrobe is. It seems to you that it is red, and that somebody inside has said, "In your own clothes, customer, it doesn't matter."

    You move some shoes. {if tour_secret}You know how it's done: a trap, a ladder, a boat with sandwiches in it.{else}You never did find out how it was done.{endif} {if tour_finished}You know that it can be a long time before the second half, and that people wait.{endif} {if ran_away = bus || ran_away = turned_back}You wonder whether to go back for the tin opener, and decide that they will have one there.{endif}

    It is very small. You get your knees up, the way she used to, and it turns out that there is a knack, and after that there is any amount of room.

    {if children && !child_gone}Josie lets herself in on Sunday and{else}The girl who does the mornings{endif} finds the bed empty, the door locked and the chain on. For nearly a quarter of an hour it is a complete mystery.
    *die Old age, inside a wardrobe
*endif
