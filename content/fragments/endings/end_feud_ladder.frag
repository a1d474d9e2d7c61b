---
id: end_feud_ladder
title: The Top Pear
kind: ending
age: 35+
requires: played:feud_pear
weight: 30
requires: home != almshouse
---
*use
    home
    feuding, garlick_gone, feud_truce, feud_deed, feud_first, garlick_prize, retired, deep_end, children, child_gone
*enduse

There is one left, right at the top, on the side towards Audrey's. {if garlick_gone}She is dead, but that is no reason to let her have it.{elseif feuding}She has been looking at it all week.{else}You are not quarrelling with her at present. You merely want it.{endif}

{if children && !child_gone}Josie has had you sign something about ladders.{elseif retired}You have been told about ladders by a number of people with lanyards.{else}You know about ladders.{endif} You go up past {if feud_deed = cut}the stump of the branch you sawed{elseif feud_deed = grafted}your quinces{else}the mark of the old washing line{endif}{if feud_truce}, and the place where you sat out the flood{endif}, and then off the top rung and into the tree. {if deep_end = climbed_down}You came back down the steps of the high board once, with the whole Baths watching, and you are not doing that again.{elseif deep_end = jumped}It is about the height of the top board at the Baths, and that was perfectly all right.{endif}

It comes away in your hand without being pulled. It is warm, and gives a little by the stalk. {if feud_first = ate}You had one at twelve or so, and it was like eating a chair.{else}In all these years it has not occurred to either of you to leave one on long enough.{endif} You bite it there and then, and it runs down to your elbow. So that is what they are like.

You let go to wipe your chin.

*if garlick_gone
    You land on her side. It is thought, from the marks, that you may have steered.
*else
    You land exactly on the boundary, and the ambulance has to be let in at both gates.

    There are a number of wreaths. Tucked in behind them is a small envelope with violets on it, which nobody opens, as it is addressed to you.

    _It has been noticed that somebody has left a ladder out. {if garlick_prize = licked}The matter of the swan is now closed. {endif}I do not know what I am supposed to do on Mondays._ She has signed it _Audrey_.
*endif
*die A fall from a pear tree, holding the pear
