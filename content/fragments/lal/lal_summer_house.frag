---
id: lal_summer_house
title: The Other End
age: 39-46
kind: milestone
requires: (partner = lal || lal_friend) && !lal_gone && (chance(30) || age >= 46)
---
*use
    children
    lal_friend
    lal_gone
    lal_promised
    married
    partner
    character lal
*enduse

*declare
    character hector { name: Hector Plant, pronouns: he_him, role: "the chemist at Lal's other end" }
    enum lal_hector { ally, enemy }
*enddeclare

In the second week of April a tall man in a raincoat comes to your door, holding a pork pie with one slice gone.

"I think this is yours," he says.

The note is still in it. It has your name at the top, and it is about {if partner = lal}the back of your neck{else}the way you carve{endif}, and a thing you said in January about herons.

"I expect you've got one of mine," he says. "It would be in a malt loaf."

You have. You had been wondering since Tuesday who was meant to be wearing his vest.

He is {hector}, a dispensing chemist, of Upper Sneyd, sixty-one locks to the south. He has had {lal} from April to September for longer than you have had the winters. He has come by train while the boat is still somewhere in between, and he has size twelve feet. {if lal_friend}You explain that you and Lal are only friends. "I know," he says. "It's what I've always minded. You get talked to."{elseif lal_promised}You promised once that you would never ask, and you have kept it, and here it is on the step with its hat off.{elseif played:lal_blackthorn}You asked once what he was like, and were told "Punctual."{else}You had always pictured the summers as mostly reeds.{endif}

He looks past you at Lal's winter coat, on the hook. "I didn't know there was a coat," he says. "I've only ever seen the arms bare."

*goto step

*scene step
> Ask if he has ever heard the start of the bishop story
    *once
    "I've only had the end," says Hector. "With the swans." You did not know there were swans. You put what you have together, there on the step, and it still does not account for the oar.
    *goto step
> Bring him in, and get two plates
    By six you have established that Lal has been having two birthdays. By eight you have found that you each paid for the same new propeller. He laughs like a man getting a fishbone up, and has to be thumped.

    He has never had anyone to tell. Nor, when you think of it, have you. He misses the last train, for the first time in his life, and in the morning you bake a loaf together and post it ahead to the next lock. The note inside says _We have met._

    Lal takes five weeks to do the last nine miles.
    *set: lal_hector = ally
    *effects: HAP+2, CHA+2, WIL-2
    *remember Shared a pork pie with Lal's other half
> Take the pie and shut the door
    The letter box opens. "I should like my loaf," it says.

    You have eaten the loaf. You tell him so. There is a pause, and he says that in that case he sees no reason why Lal should be back before the middle of October this year, and you say that you would not count on April.

    It is wonderful how much better you feel. You had thought all this time that you were up against the open road, and it is a man in a raincoat.
    *set: lal_hector = enemy
    *effects: WIL+2, CHA-2, HAP-2
    *remember Declared war on a chemist in Upper Sneyd
> Tell him he can have the coat, and the winters too
    *requires: partner = lal
    *set: partner = none, lal_gone
    You had been able to do it while it had no face. You fold the coat for him, and find a bag.

    "I didn't come for this," says Hector. "I don't know that I could manage all year."

    Lal writes, on paper, in an envelope, beginning at the beginning. It is very dull and you cry for two days. {if children}Josie gets her summers on the boat, and is told not to report.{endif} _Presently_ does not come through the lift again, and it is three years before you can bite straight into a bun.
    *if married
        *set: married = false
    *endif
    *effects: HAP-5, WIL+4
    *remember Gave Lal up to the summer
