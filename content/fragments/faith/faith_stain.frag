---
id: faith_stain
title: The Lady of the North Wall
age: 21-32
requires: side_lot = 3 && !pastor_gone
weight: 80
---
*use
    dads_level
    faith
    pastor_gone
    side_lot
    place chapel
    character pastor
*enduse

*declare
    enum faith_pipe { mended, left, announced }
*enddeclare

She came through the plaster of {chapel} in February: five feet of white crystals, unmistakably a woman, unmistakably looking over her shoulder. By Easter she has done two warts and a stammer. There are coaches. The collection has had to be moved to a bucket, and the bucket is going to buy a roof.

{if played:faith_looking_back}You have been in and out of the place since you first came in from the rain, so it is you{else}You are only passing, but you are thin enough, so it is you{endif} that {pastor} asks to go under the floor and see why there's no pressure in the tea urn. You go along on your elbows with a torch in your mouth. Behind the north wall, an old brine main has a pinhole in it. A thread of spray, fine as a hair, is playing on the back of the bricks. When you put your thumb over it you can feel it tickle.

{if dads_level = learned}You were taught to read a room, and you read this one: the wall has dropped a quarter of an inch and is kneeling on the pipe. {endif}It is a ten-minute job.

Through the boards above, you can hear Mrs Openshaw arriving. She has not been out of her house for seven years. She has come every day this week, on her own, on the bus.

> Mend it, and say nothing
    A clip and a bit of inner tube. The Lady takes until August to go, from the feet up, and the coaches stop when she is down to the shoulder. They get half a roof.

    Mrs Openshaw keeps coming. "She's moved on," she tells you. "She'd had her look." She has started going to the market afterwards, and is rude about the fruit.
    *set: faith_pipe = mended
    *effects: WIL+2, HAP-2
> Take your thumb off and back out
    "Anything?" says Tuke.

    "Airlock."

    He looks at your wet sleeve, which is drying white, and thanks you for your trouble. The roof goes on in the autumn, Welsh slate. Twice a year from now on you will go under the floor with a pin, because the hole furs up.
    *set: faith_pipe = left
    *effects: HAP+2, WIL-2
    *remember Maintained a miracle, with a pin
> Come up and tell them all what it is
    *if random(20) + CHA >= 61
        You tell it from the trapdoor, with cobwebs on. There is a long quiet. Then an old man says, "Forty mile of pipe under this town, and it bursts in the shape of _her_," and somebody says amen.

        By Whitsun they are going under the floor in parties of four to touch the pipe.
        *effects: CHA+2, INT-1
    *else
        You tell it from the trapdoor, and use the word "obviously". The coach party asks for its money back out of the bucket. The stammer returns by Friday.

        Mrs Openshaw asks if somebody would mind seeing her home. You do it yourself, and hear both bolts go.
        *effects: CHA-2, HAP-3, INT+1
    *endif
    *set: faith_pipe = announced

That night you find you have an opinion about the whole business.

> A pipe is as good a way to do it as any
    He'd have to use something. You say your prayers, and mention the urn.
    *if faith != devout
        *set: faith = devout
    *endif
> It was a pipe
    You sleep well. You'll still go on Sundays; somebody has to understand the plumbing.
    *if faith != none
        *set: faith = none
    *endif
> It is odd, though, about the warts
    You had one yourself, on the thumb. You keep turning the lamp on to look at where it was.
    *if faith != doubting
        *set: faith = doubting
    *endif
