---
id: dad_whose_fault
title: Number Three Jack
age: 22-34
weight: 80
requires: played:dad_thursday && !father_gone
---
*use
    father_gone, dad_secret
    character father
*enduse

{father} has put his back out, and it is Thursday. He is lying on the floor at home with his jacket on, trying to get to the door by using his heels.

{if dad_secret = helped}You say that you can manage on your own, after all these years. He says it isn't a matter of managing.{elseif dad_secret = told}"Let him tell you why," says Mum, stepping over him. "I got it out of him in the end. I was quite flattered."{else}You say, for the first time since the air brick, that you could perhaps go and see the man about the washer.{endif}

He tells it to the ceiling.

It was Jacking Day, and he was twenty-two, and they were lifting the foreman's own house for the crowd. Eight jacks, eight men, a quarter turn on each blow of the whistle. Dad was on number three. From where he lay he could see out through a gap in the bunting, and across the road was a girl trying to guess the weight of a pig. She had brought a tape measure.

"I missed four whistles."

The frame twisted with a noise they heard at the station. It has never been right since. There was an inquiry, and Arthur Threlfall said that a foreman answers for his gang and he hadn't noticed which jack it was. He lost his ticket. He finished up sweeping the baths, and when he died his daughter stopped on in the house, with all the doors swinging open.

"He'd noticed," says Dad. "He was on number four."

You ask what happened to the girl.

"She was two pounds out. She won a cruet." He shifts his back. "It's on the table."

So that is what you are made of: four whistles and a pig.

> Tell him he has paid for it by now
    *effects: CHA+1, HAP-1, WIL-1
    He gives it fair consideration.

    "I would have," he says, "if I was sorry. But I've gone over it and over it, and I'd look again."

    You fetch the candle.
    *remember Learned why the house on Cinder Hill leans
> Tell him he ought to knock on her door
    *if random(20) + CHA >= 60
        *effects: WIL+1, HAP+2
        It takes until the autumn. You wait by the monkey puzzle. He stands on the step in his funeral suit, and she opens the door, and he says that he was passing and noticed that her gutter wants looking at.

        "Thank you," says Miss Threlfall. "I find Thursdays best."

        "That went well," he says, going down the hill. "I don't think she suspects."
    *else
        *effects: HAP-2, WIL+1
        "And then she'd have to forgive me," says Dad, "or else not. It's a lot to ask of somebody on their own step."

        He does not speak to you for a fortnight, except about your route to work.
    *endif
> Ask which way the bar turns, and go
    *effects: WIL+1, VIT-1
    You know which way, but it gives him something to tell you.

    It is odd, when you get under there. He has been giving it a quarter turn a week since before you were born. You do the sum, lying in the clay. The house ought to be about twelve feet in the air.
