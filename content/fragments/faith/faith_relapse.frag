---
id: faith_relapse
title: A Relapse
age: 48-58
requires: (faith_sermon = comfort || faith_sermon = plain || faith_sermon = refused) && !pastor_gone
weight: 60
---
*use
    faith
    faith_sermon
    pastor_gone
    character pastor
*enduse

Somebody is throwing gravel at your window at ten past five in the morning. It is {pastor}, who is {if age < 52}getting on for seventy{else}in his seventies{endif}, in a pyjama jacket and bicycle clips.

"It's _back_," he shouts. "I believe in God!"

You let him in before he wakes the street. He cannot sit down. He admires your toaster. He says he was lying there, not believing in anything, quite comfortable.

*if faith_sermon = comfort
    Then a line came into his head from the sermon of the ninth of March. "'We are carried, as the spoon is carried in the jug.' And I saw it. I saw the _jug_. Where did it come from? What were you thinking of when you wrote that?"

    You remember the ninth of March. You had a cold, you were a paragraph short, and there was a jug on the table.
*elseif faith_sermon = plain
    Then he started counting. "All these years you've put in nothing but what's certain. Four minutes a week. And you've never once run out! Who is _supplying_ it all? You must have seen where it was leading. You did it on purpose, didn't you?"

    You did not. Last week's was mostly about gutters.
*else
    Then he found he was reciting the timetable. "'Sundays, by request only.' By _request_! And I'd never have been reading it if you hadn't refused to help. You knew, didn't you? You sent me into the wilderness."

    As you recall it, you had a lot on that week.
*endif

He is waiting, with his ears red from the bicycle.

> Tell him the truth
    You tell him exactly how little was behind it. He listens with his mouth slightly open.

    "And it _still_ got through," he says. "Through _you_." He takes your hand in both of his. You have never been so thoroughly insulted by anyone so happy, and he stays for two eggs.
    *effects: WIL+1, CHA-2
> Say that it just came to you
    "Yes," he says. "Yes, it does, doesn't it?"

    From now on he treats you as a person to whom things come. He goes quiet when you are about to speak. At the bring-and-buy you say that it looks like rain, and see him turn away to think about it.
    *effects: CHA+2, WIL-2
> Ask him what it's like
    *requires: faith != devout
    He tries for an hour. The nearest he gets is that it's like finding there is one more stair than you thought, but going up.

    You don't catch it. But you leave the landing light off for a few nights, and take the stairs slowly.
    *if faith != doubting
        *set: faith = doubting
    *endif
    *effects: HAP+1, INT-2
> Admit that yours went some time ago
    *requires: faith = devout
    You had not known until you said it. It must have worn through from underneath, like a stair carpet.

    "Oh, my dear," he says. "I've had yours." He is appalled. He offers to try and give it back. In the end you agree that there seems to be only the one between you, and he had better have the use of it while he's got his health.
    *set: faith = none
    *effects: HAP-3, INT+2
