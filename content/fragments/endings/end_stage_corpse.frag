---
id: end_stage_corpse
title: Dying
kind: ending
age: 30+
weight: 30
requires: job = comic
requires: played:stage_back_half
---
*use
    job, retired, stage_joke, stage_last_word, stage_craft, stage_contract, nativity, clive_gone, grandchild
*enduse

You have died in Widnes, Rhyl and twice nightly in Goole, so you know it when it starts: the dry mouth, the sweat down the back, the sense of people a long way off wanting their pies.

{if retired}It is only a few words at a day centre, for nothing, between the chiropodist and the raffle.{else}It's a Tuesday, a golf club, sixty covers.{endif} You're about six minutes in. Something has got hold of your left arm, and you sit down on the edge of the stage, and it gets a laugh. You loosen your collar, and that gets one. You slide slowly sideways against the raffle prizes, bringing down a hamper, and they are _gone_, they're banging the tables. You have not had a room like this in years.

{if nativity = spoke}You were word-perfect as Second Pillar of Salt, and you've never dried since.{elseif nativity = froze}You dried as Second Pillar of Salt, and swore it would be the only time.{elseif nativity = improvised}You have been making it up since you were Second Pillar of Salt.{endif} So when a woman at the front stops laughing, and stands up, and then they all do, and the whole audience starts hurrying out to find a telephone, you see it. It's the best feed you have ever had.

{if stage_joke = sold}You signed a paper promising never to say it again. Let them sue.{elseif stage_joke = sued}You went to law for it, and you may as well get the use.{elseif stage_joke = gave}You gave it away, but he won't mind lending it.{endif} You watch the last back go through the door. {if stage_craft = timing}One. Two. Three. Four.{else}You get your breath, what there is.{endif}

"Was it something I said?" you say.

There's only the barman left to hear it. He tells it for the rest of his life, and gets it slightly wrong.

{if stage_last_word = yours}The papers call you the originator of the famous catchphrase.{elseif clive_gone}The papers call you a friend of the late Clive Pugh.{else}The papers print a large photograph of Clive Pugh, who is said to be devastated.{endif} {if stage_contract = by_the_pour}It comes out about the gravy, and all over the country people feel they've lost a relative and can't think which.{elseif stage_contract = lump_sum}Mumford's Gravy sends a wreath, once.{endif}{if grandchild} Wilf gets the tail.{endif}
*die A heart attack, on stage, to a very good house
