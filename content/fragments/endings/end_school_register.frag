---
id: end_school_register
title: Finish the Sentence You Are On
age: 18-50
kind: ending
weight: 5
topics: illness
requires: !teacher_gone
---
*use
    schooling, school_secret, teacher_gone, mother_gone, married, children, capsule, nativity, job
    character teacher
*enduse

It is a headache, on a Tuesday, and then a stiff neck, and by the time anybody thinks of pressing a glass against the rash it is Wednesday night. You are {age.words}. There is a library book by the bed with a bus ticket in it, about a third of the way through.

You seem to be in the school hall. The desks are in rows, and everybody else is still writing. You had thought that there was hours yet; you have spent far too long on the first part, and have only roughed out {if children}Josie{elseif married}being married{elseif job = none}what you were going to do{else}the section on work{endif}, meaning to come back. {if schooling = truant}You look for a way out, as you did before, but this time they have someone on the door.{elseif schooling = grammar}You passed last time. You had assumed that it would go on counting.{else}You turn over, and there is a whole other side.{endif}

{teacher}, who taught you to read, is coming down the row, collecting. You explain that you have not finished. {if nativity = spoke || nativity = froze || nativity = improvised}You say that you only looked.{endif} She says that hardly anyone does, and that it is marked on what is there. She stands and reads it, right through, while you wait, and at one place she snorts.

{if !mother_gone}In the other place, Mum is telling a nurse that you were never ill. She has brought your slippers. She tells the next nurse too.{endif} {if capsule = treasure}Under the playground there is a green marble with years still to run.{elseif capsule = confession}Under the playground, in a pickle jar, the truth about the stick insects is safe for some years yet.{elseif capsule = insult}Under the playground, in a pickle jar, you have still to be rude to the future.{endif}

"{if school_secret = kept}No dull places{else}Name at the top{endif}," says Miss Orrell. "You may go quietly."
*die Meningitis
