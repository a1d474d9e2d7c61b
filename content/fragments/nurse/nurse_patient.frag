---
id: nurse_patient
title: The Other Side of the Sheet
age: 68-79
weight: 100
requires: job = nurse
---
*use
    job, nurse_chart, nurse_letter
*enduse
*declare
    flag nurse_square
*enddeclare

You have a new hip, and have been a perfectly foul patient. You have corrected the corners of your own bed while in it. It is the middle of the night, the last lot has worn off, and you've had your thumb on the bell for some time when the curtain goes back.

"Well, now," says Imelda Roach, who was once dismissed for a figure that you wrote on a chart.

{if nurse_letter = whole_truth}She is in navy blue. She's Night Sister; she runs the whole floor, and should have retired herself.{elseif nurse_letter = glowing}She is in pale blue. She got back on the register, but with that lapse on her file they never let her rise.{elseif nurse_letter = declined}She is in agency green. The priest wrote the letter in the end, but it took him most of a decade.{else}You haven't seen her since she was eighteen. It seems she went to Australia and started again from the beginning.{endif} She has a syringe in a cardboard dish. She unhooks your chart and holds it a long way off, and then close to.

"These doctors," she says. "The writing. Would you say that was a one, or a seven?"

> "Give me whichever you think I've got coming."
    She looks at you over her glasses for about as long as it takes a kettle to boil.

    "God, you were always dramatic," she says. "It's _typed_."

    You don't feel the needle at all. Nobody ever did, with her. She stays until it takes, with her feet up on your locker, eating your grapes.
    *set: nurse_square
    *effects: HAP+4, VIT-1
    *remember Was let off by Imelda Roach
> "Get it checked by a second nurse."
    There is a silence, and then a noise like a drain clearing, which you had forgotten was her laugh. She has to put down the dish. A man across the bay asks if somebody has died.

    "All my life," she says, wiping her eyes, "I've been saving that up, and you've _marked_ me on it." She goes and gets it checked.
    *set: nurse_square
    *effects: HAP+2, WIL+1, VIT-1
> Say you are sorry
    {if nurse_chart = owned || nurse_letter = whole_truth}You told the authorities, but it occurs to you that you never told her.{else}It has been ready so long that it comes out in the accent you had at the time.{endif}

    "I know you are," she says. "I went to see Mr Abelard, you know. Every month till he died. I learned the signs." She swabs your arm. "He's the one I'd have said it to. He used to ask after you."

    It is a one. It works beautifully, and you lie awake all night.
    *effects: HAP-3, INT+1, WIL+1
