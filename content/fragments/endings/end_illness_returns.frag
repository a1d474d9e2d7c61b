---
id: end_illness_returns
title: Fluid Out
kind: ending
age: 45+
requires: ill || illness_donor
weight: 30
topics: illness
---
*use
    born
    child_gone
    children
    deep_end
    doctor_gone
    ill
    illness_donor
    illness_matches
    illness_told
    character child
    character doctor
*enduse

*if illness_donor
    It isn't the kidney. Everybody is very clear about that. It is the heart, the lungs and one or two other things of your own; Lionel Thrupp's kidney is in showroom condition, and a student is brought to listen to it. It goes on turning out its pint and a half with every appearance of not wanting thanks.
*else
    You tell them on a Tuesday that you won't be coming on Thursday. There is a form, and a woman who has to make sure that you understand, and then for the first time in years nobody minds what you drink.
*endif

*if !doctor_gone
    {doctor} comes on her afternoon off. She gets out an envelope, looks at it, and puts it away again, and does the crossword at you instead.
*else
    A letter comes from Dr Sandhu, in her retirement. There is nothing inside. On the back she has drawn you, all of you, with everything in the right place and none of it shaded.
*endif

{if illness_told = nobody}People keep saying that they had no idea, and you are vain enough to be pleased.{elseif illness_told = everyone}The butcher has been issuing bulletins.{else}The people who have known from the start are the ones who talk about something else.{endif} {if children && !child_gone}{child} has read the consent form and found two mistakes, and is holding on to them tightly.{endif} {if illness_matches = collected}You have left forty thousand matches to the unit.{elseif illness_matches = kept_score}You remember that Mr Abara is still waiting to make one, and that you have the queen.{elseif illness_matches = lost}You still think you were right to play the four.{endif}

They ask if there is anything you fancy. You have been good since the day of the two beans, in this town of all towns, and you tell them. Somebody goes out for it. It comes in paper, too hot to hold, {if born = chippy}and the batter is not a patch on your mother's,{else}with the vinegar coming through,{endif} and you say, "More than that. Go on. I'll say when."

You manage three chips. {if deep_end = jumped}Afterwards it is like the Baths, when you had jumped, and come up, and found that you couldn't sink if you tried.{elseif deep_end = climbed_down}Afterwards you seem to be on the top board at the Baths again, and this time there's no queue, and no hurry, and it doesn't look far.{else}Afterwards you lie licking your finger and going round the corners of the paper.{endif}

You never do say when.

*if illness_donor
    *die Worn out, apart from one kidney
*else
    *die Kidney failure, with salt and vinegar
*endif
