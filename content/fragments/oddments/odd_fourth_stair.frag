---
id: odd_fourth_stair
title: Somebody Downstairs
age: 50-64
requires: odd_lot = 1
topics: crime
---
*use
    odd_lot, pit_dark, pet
    partner
*enduse

{if partner = tadek}Tadek is at his sister's{elseif partner = bernie}Bernie is on a course{elseif partner = lal}It is July, and Lal is sixty locks away{else}You have the house to yourself{endif}, and at ten to three somebody in the kitchen shuts a drawer.

He does it carefully. You hear him cross the hall. {if pet = dog}The dog has got under the bed, and you can feel her shaking through the frame. {endif}The telephone is downstairs, in your coat. You have always known what you would do, and have told people; and your legs are lying there like somebody's washing.

The fourth stair creaks. He waits on it a long time. Then he comes on.

> Be asleep
    The door brushes the carpet. He smells of wet wool and cigarettes. He does the dressing table, and then he comes round to your side, for the watch, and stops. You breathe in and you breathe out. {if pit_dark = screamed}You screamed in the dark once, down the mine, and they put the lamps on. You hold it behind your teeth.{else}Your eyelid has begun to jump.{endif}

    "I know you're awake," he says, quite softly.

    He stays a little longer. Then he goes down, and lets himself out, and you lie as you are until it is light.
    *effects: HAP-4, WIL-1
    *remember Lay still while a burglar stood by the bed
> Shout
    *if random(20) + WIL >= 60
        It has no words in it, and you have never heard it before. He goes down the stairs on his back and out through the glass of the kitchen door. Lights come on along the street. You are still making the noise when a neighbour gets there, and she has to take hold of your face.
        *effects: WIL+3, HAP-2
    *else
        What comes out is "Hello?"

        He runs, but he runs the wrong way, and you have got as far as the landing. It is only an elbow. You sit against the airing cupboard, feeling with your tongue for the tooth, and hear him being sick in the yard.
        *effects: VIT-3, HAP-2
    *endif
    *remember Met a burglar in the dark
> Say, "There's money in the coat. Take it and go."
    Nothing; and then the fourth stair again, and the coat hooks, and the door.

    In the morning you find that he had taken the bread knife out of the drawer. It is on the top step but one, laid down straight.
    *effects: WIL+1, HAP-3

Nobody is caught. People ask what was taken, and when you tell them they say that you were lucky. You have the stair seen to, and then lie listening to it not creaking, and have the man back to make it as it was.

*if partner = tadek
    Tadek has expected this all his life, and takes no pleasure in it at all. He moves to the side of the bed by the door. "I won't hear him," he says. "But he will have to climb over."
*elseif partner = bernie
    Bernie says what she would have done to him. She says it for a week. Then you come down one night and find her on the fourth stair with the wheel brace. "I was doing a _module_," she says.
*elseif partner = lal
    Lal comes by train, for the only time in their life, and is early.
*endif
