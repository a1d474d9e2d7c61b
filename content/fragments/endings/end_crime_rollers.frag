---
id: end_crime_rollers
title: Removal
kind: ending
requires: crook
weight: 30
topics: crime
---
*use
    crook, convicted, crime_kept, crime_told_all, crime_pillar_box, sergeant_gone, lookout, children, child_gone, partner
*enduse

You wake at about two with the feeling that the room is moving, and it is. It is being done very well. There is hardly a tremor in the glass of water, only a low sound from underneath, like a cat being pleased.

{if partner = tadek || partner = bernie || partner = lal}You think of waking the other side of the bed, but the fewer who know the better.{else}You lie and listen, as one professional to another.{endif} They have wrapped the rollers. Somebody has thought about the weight. There is a pain in your left arm, about where you would expect after a night's lifting, and you are not required to do anything about it. {if lookout = took}Down on the corner a child is keeping watch, with a new coin, and does not whistle.{endif}

The street lamp goes by the window, and then the chemist's. You brace for the pillar box{if crime_pillar_box}, having hit it last time{endif}, and they clear it by an inch.

In the morning the room is found to be where it always was. {if children && !child_gone}Josie, going through your things, finds{else}The people who clear it find{endif} {if crime_kept = book}one volume of an encyclopaedia, very overdue{else}a steel cylinder the size of a loaf, kept greased{endif}, and can make nothing of it. {if convicted}The paper gives you four lines, three of them about the trial.{else}The paper says that you were of good character.{endif} {if !sergeant_gone}Noreen Bligh comes to the funeral and stands at the back, peeling an orange, in case you say anything.{elseif crime_told_all}The only full account is in a policewoman's notebook, and was buried with her.{else}The Reading Room is still on the books as lost property.{endif}

But that is the morning. For now you are on the canal, and it is getting light, and you put up the sash and ask if the club is moving.
*die A heart attack in the night, smoothly carried out
