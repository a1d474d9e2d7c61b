---
id: end_tontine_runner_up
title: Eight O'Clock
kind: ending
age: 62+
requires: tontine_left >= 1
weight: 30
---
*use
    tontine_left
    tontine_keen
    tontine_cyril
    tontine_sheila
    tontine_split
    partner
    children
    child_gone
    money
    capsule
    wrong_change
*enduse

You are on the kitchen floor, with your cheek on the lino and a good view under the cooker. {if tontine_keen}You had been touching your toes. It is the first time you have reached them.{else}You had been reaching down the biscuits.{endif} It doesn't hurt as much as it did a minute ago, and you understand that this is not good news.

*if tontine_left >= 3
    So that's the Penny Club down to {if tontine_left >= 9}single figures, or near it{else}a taxi-load{endif}. You think of them getting the news, one after another, and saying how dreadful, and going to look at themselves in the hall mirror. You have never in your life been about to give so much pleasure. {if tontine_cyril = kept}Cyril will be really sorry, but then he hardly knew you.{elseif tontine_cyril = exposed}You wish you had let that man finish his trifle.{endif}

    Sheila Dutton will rule a line through you, with a ruler. She'll come to the funeral and stand well out of the draught.
*elseif tontine_left = 2
    The clock on the cooker says four minutes to eight. At eight the question will be asked, as it is every morning, whether you are still there.

    You would like to be. It isn't the two million. You would just like to say "No," and hear what Sheila Dutton said.

    {if tontine_sheila >= 2}She will have it all by Easter. She will buy a stone for you twice the size of anyone's, with RUNNER-UP on it, and come and shout at it on Sundays.{else}She will have it all by Easter, and tell the paper that you were a worthy opponent with a weak chest.{endif}
*else
    Well, you were last. There is nobody now who knows who was sick in the sandpit. {if tontine_split}You and Sheila Dutton went halves, and yours has gone mostly on taxis.{else}It was all settled in a hospice, and you can't at the moment recall that the money came into it.{endif} You go through the register, to see if you still have it, and they all say "Here," in their high voices, right down to the Yoxalls.
*endif

{if partner = tadek}Tadek always said that one of you would be found like this.{elseif partner = bernie}Bernie is going to be furious.{elseif partner = lal}Lal will be back at some point.{elseif children && !child_gone}Josie told you about this keeping fit, in writing.{endif} {if money >= 7}You had plenty as it was, come to think of it.{elseif money <= 2}There is forty pounds in the teapot, which should cover the ham.{endif} {if capsule = treasure}You put your best thing in a pickle jar once, for later. You have always been a saver.{elseif capsule = confession}You confessed to something once, in a pickle jar, and are glad to have that out of the way.{elseif capsule = insult}What you wrote for the pickle jar still strikes you as fair.{elseif wrong_change = spent}You remain up on the chip shop, taking one thing with another.{endif}

There is something under the cooker, right at the back, in the fluff. You work one arm out, and get a finger on it, and draw it slowly towards you. It is a penny.
*die A fall in the kitchen, a penny up
