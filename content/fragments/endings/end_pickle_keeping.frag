---
id: end_pickle_keeping
title: Keeping Qualities
kind: ending
age: 45+
weight: 30
requires: job = pickler
requires: home != almshouse
requires: played:pickle_own_label
---
*use
    home
    job, retired, pickle_jar, pickle_fate, pickle_friday, pickle_learned, wrong_change, married
*enduse

It is two in the morning and you want something sharp. You go down without the light{if married}, so as not to be asked what you're doing{endif}, and get a jar of your own {if pickle_jar = onions}onions{elseif pickle_jar = gooseberries}gooseberries{else}relish{endif} from the back of the shelf. {if pickle_fate = folded}There are fewer left than you allowed for, but it turns out to be enough.{elseif pickle_fate = sold}It's an old one, from before the Swiss.{elseif pickle_fate = staff}The co-operative sends one every month, with the minutes.{elseif !retired}You have to be at the works at six.{endif}

The lid won't shift.

You designed this lid. You have had letters about it, from pensioners, and have replied that it's a matter of knack. You try the tea towel, the hot tap and the door jamb. You try tapping it round the edge with a knife. Then you sit down on the kitchen floor, with the jar between your knees, and give it everything: {if pickle_friday = pledged_all}all you pledged to the bank that winter and never told them{elseif pickle_friday = kept_it}every Friday you paid them out of a trainee's noughts{else}every Friday you ever had to find the wages{endif}{if wrong_change = spent}, and three weeks of stolen sherbet{elseif wrong_change = returned}, and the egg they gave you at the chip shop for being honest{endif}.

Two things go _pop_, and one of them is the lid.

The smell comes up, and it's just right. You had been worrying about the clove.

{if pickle_learned = people}The old onion line come to the funeral and sit in a row, dry-eyed. Afterwards they go back to somebody's kitchen and send out for a sack.{elseif pickle_learned = vinegar}Your will leaves the secret of the vinegar in a sealed envelope. It says _Bicycle_, and is contested.{else}There's a very good cold table.{endif} The undertaker remarks that there was really very little for her to do.
*die A burst blood vessel, opening a jar
