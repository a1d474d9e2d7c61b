---
id: end_rest_pipes
title: The Pipes
kind: ending
age: 68+
requires: home = almshouse
weight: 30
---
*use
    home
    rest_warden
    matron_gone
    rest_charter
    rest_trade
    partner
    widowed
    children
    child_gone
    nans_tin
    deep_end
    queenie_gone
    place rest
    character matron
    character queenie
*enduse

It is a little after eight at {rest}, and you have gone up early with a feeling like a heavy coat. The red cord is hanging just by your hand. You look at it. It would mean the big light, and somebody calling you by your first name in a loud voice, and you have only just got warm.

{if rest_warden = elected}The two dozen keys are on the chair. You never did find out what nineteen of them were for.{elseif matron_gone}There has been no proper warden since you put the last one out, and the gutters show it.{else}Across the lawn {matron} is still in his office, cutting something out for tomorrow.{endif} {if played:rest_election}Your quart is on the bedside table with a saucer over it, untouched, but yours.{elseif rest_charter}The charter is under the mattress, wipe-clean, waiting for its day.{else}You had been meaning to ask somebody about that pale patch on the wall in the hall.{endif} {if rest_trade = baron}There are nine pounds of salt in the wardrobe, and you think with pleasure of whoever has to explain that.{elseif rest_trade = commons}It is your Sunday for the mustard spoon. They will have to do it by eye, and there will be murder.{elseif rest_trade = informer}You find you would have liked to tell Mr Fitton it was you.{endif}

{if partner = tadek}Downstairs Tadek is frying something, against the rules, very quietly.{elseif partner = bernie}Downstairs Bernie is losing at patience, and you can hear the cards being spoken to.{elseif partner = lal}Lal has gone out by the window for chips and will be late.{elseif widowed}You still keep to your own side of the bed, although it is a single.{else}You have the whole bed, as you like it.{endif} {if children && !child_gone}Josie is coming on Saturday, with a list of points to raise.{endif}

{if nans_tin = kept_quiet}There is a loose brick by the window, and you have never looked behind it. You kept Nan's secret and you can keep this one, whoever's it is.{elseif nans_tin = told}It crosses your mind that you should not have told about Nan's tin, and then that she will be wanting a word.{elseif deep_end = jumped}It is rather like the top board: the same draught round the ankles, the same sense of people waiting.{elseif deep_end = climbed_down}It is rather like the top board, except that somebody has taken away the ladder, and it is a relief not to have to decide.{endif}

Number One knocks on the water pipe. Number Two knocks. It comes round the lawn in the usual way, Five with a slipper, Six with a spoon, and Eight, who always rushes it.

You have the hairbrush in your hand. You are nearly sure that you do it.

They wait a good while. Then {if !queenie_gone}{queenie}, out of turn, does yours for you, and gets your rhythm exactly{else}Ten, who is new and doesn't know any better, goes ahead{endif}, and it carries on round.
*die Old age, at Pickering's Rest, between Number Eight and Number Ten
