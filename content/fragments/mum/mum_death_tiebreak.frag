---
id: mum_death_tiebreak
title: In Not More Than Twelve Words
kind: milestone
age: 48-64
group: mum_death
requires: !mother_gone && (born = jackers || born = chippy)
requires: chance(10) || age >= 64
---
*use
    home
    born, job, mother_gone, father_gone, sister_gone
    nativity, mum_letters, care_plan, gail_abroad
    character mother
    character father
    character sister
*enduse

{if played:care_closing_date}{mother} dies after breakfast, in her chair, on one of the days when she took you for somebody from the catalogue and was particularly nice to you.{else}{mother} rings on the Sunday to say that the bins have changed to Wednesdays. "Oh, and I've been to the hospital, and it's not worth my starting a new jar of anything." She is right to within half an inch of marmalade.{endif}
*set: mother_gone

{if job = undertaker}You know the stonemason professionally, which makes no difference.{else}You go to see the stonemason.{endif} On the stone she has put by for, he says, after the name and dates, there is room for twelve words.

You laugh so much that he fetches you a glass of water.

{if !father_gone}{father} says that he will leave the wording to you, and goes to look at how the man's saw is mounted.{endif} {if gail_abroad}Gail has sent thirty from New Zealand, and will not cut.{elseif !sister_gone}{sister} says that she did the sandwiches, so this is yours.{endif} You sit up with the back of an envelope. {if born = chippy}You have already had to settle whether she is Maureen or Marina, and have paid for both.{else}{if home = plumb_house}The pencil lies where you put it, waiting.{else}The kitchen has dropped a little since morning, and the pencil keeps leaving.{endif}{endif} You know the rules, having been brought up on them: be apt, be original, mention the product.

> _Beloved wife, mother and friend, sadly missed by all who knew her_
    *effects: HAP-2, INT-1
    Twelve exactly. It is also on the stone to her left, and on two in the row behind. You can hear her going along them with her handbag over her arm, saying that you can see why these didn't get anywhere.

    It weathers well, though, and on bad days it is a help not to have been clever.
> _No correspondence will be entered into_
    *effects: HAP-1, CHA-1, INT+1
    The cemetery committee writes to say that this is not in the spirit of the regulations. You consider your reply, and then realise that you have already made it.

    {if mum_letters = helped || mum_letters = kept_one}It turns out to be untrue. Word gets round the people she wrote to from the Isle of Man, and for years there are envelopes tucked under the flower pot, none with more than a dozen words inside.{else}People bring visitors to see it. There is a worn place in the grass.{endif}
> _Oh, and_
    *effects: HAP-2, CHA+1
    "You've ten left," says the mason. "It's the same money."

    You tell him to leave the space.

At the funeral you have only to stand up and read out what it is going to say.
*if nativity = froze
    You once faced a room with one line to deliver, as a pillar of salt, and had to be carried off by a Wise Man. You feel the same cold start up your legs. But she was in the fourth row that day, mouthing it for you, and you find that you can look at the fourth row and read it off her.
    *effects: WIL+3
*elseif nativity = spoke || nativity = improvised
    All those coats, breathing: it is the school play again, and you are Second Pillar of Salt. {if nativity = spoke}She told you afterwards that you could be heard at the back. You make sure of it again.{else}You did not stick to the script then, and you speak now for twenty-five minutes.{endif}
    *effects: CHA+1
*else
    It takes four seconds, and you have to stop in the middle.
*endif
*remember Chose the words for Mum's stone
*if care_plan = moved_in || care_plan = paid || care_plan = left_to_gail
    *next care_empty_week
*endif
