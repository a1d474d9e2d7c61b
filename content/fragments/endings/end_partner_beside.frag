---
id: end_partner_beside
title: The Other Side of the Bed
age: 45+
kind: ending
weight: 30
requires: (partner = tadek && !tadek_gone) || (partner = bernie && !bernie_gone) || (partner = lal && !lal_gone)
---
*use
    bernie_blame
    bernie_gone
    bernie_navigator
    child_gone
    children
    dance_lesson
    lal_gone
    lal_hector
    lodger_came
    partner
    tadek_ears
    tadek_gone
    tadek_piano
    character bernie
    character child
    character kwabena
    character lal
    character tadek
*enduse

*if partner = tadek
    You wake a little after midnight, with something sitting on your chest, and smell onions.

    You could call out, {if tadek_ears = lent}but he would not hear{else}but he has the extractor on{endif}, and by the time you have thought of banging on the floor it has stopped seeming urgent. You lie and follow him by ear. That is the small pan. That is the drawer that he has been going to fix, and has not, because he likes knowing where you are in the kitchen. {if tadek_ears = lent}The fridge is a shade flat, and you raise your left eyebrow, in the dark, for nobody.{elseif tadek_piano}On his way past the ferret piano he presses one key, as he always does, like a man touching a horse.{endif}

    {tadek} has expected this every night since you met. He has been through it so often that you feel he will be all right, up to a point; he will know where the forms are. It is only a pity about tonight, because you can hear that he is humming, and he has got out two plates.
*elseif partner = bernie
    {bernie} does not wait for the ambulance. She has you in the passenger seat, in a blanket, and is going down Station Road at a speed that brings the tiles off. {if played:bernie_keys}She has not been allowed to drive for some time. She appears to have had a key in her shoe.{endif}

    "You are not going first," she says. "Do you hear me? You are _not_ getting there before me."

    {if bernie_blame = took_it}You say that if you are stopped, you were driving.{elseif bernie_blame = told_the_truth}You say that if you are stopped, you will have to tell them. "I know you will," she says. "I know you will, you sod."{endif} {if bernie_navigator}You say, "Ninety left," and she takes it without looking.{endif} All the lights are green, or are treated as green. It is lovely, really, the way she does it. You have always meant to tell her that you could watch her change gear for ever, and you turn your head to do so, and notice that you are going to win.

    "Mirror," you say. She looks. It gives you a moment to yourself.
*else
    It is the end of March, and the blackthorn has been out for a fortnight, and {lal} is still here. They say that there is a stoppage at Tixover. They say that they have not been able to get the right rope.

    You have not eaten much lately, so the notes have had to come in smaller and smaller things. Yesterday's was in a grape.

    "So anyway, there we both are, halfway up," Lal is saying, "and I've only thrown my hat at this person, it took three goes, there wasn't a breath of wind." {if lal_hector = ally}Downstairs a tall man in a raincoat is quietly doing your washing-up.{endif}{if lal_hector = enemy}There are some freesias from Upper Sneyd, with a card saying that this changes nothing.{endif}

    You had always understood that it blew off. You would like to go back a bit, and have that again. But it is better from here, and you go, as Lal would, in the middle.
*endif

{if children && !child_gone}{child} will want to know the exact time, and will query it.{elseif lodger_came}Somebody will have to ring {kwabena}, and work out what time it is there.{endif} {if dance_lesson = learned}Under the blanket your left leg gives a small hitch, the one from over the Co-op, for getting back uphill.{elseif dance_lesson = hid}It is a good deal like the chair cupboard: warm, and the tune going on outside.{endif}

*die Heart failure, not alone
