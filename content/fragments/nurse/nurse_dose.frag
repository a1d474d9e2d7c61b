---
id: nurse_dose
title: A One or a Seven
age: 27-32
kind: milestone
requires: job = nurse
requires: chance(35) || age >= 32
---
*use
    job, nurse_way, left_handed, money
*enduse
*declare
    enum nurse_chart { silent, owned, paying }
*enddeclare

It is your ninth night on. At ten past four you copy Mr Abelard's chart onto a clean sheet, because the old one has cocoa on it, and you put the old one in the boiler. At six the student gives him seven units instead of one.

He lives. He was a bell-ringer, and he will not hear anything again.

The student is Imelda Roach, who is eighteen and from Mayo, and is going to be better at this than you. She can turn a sixteen-stone man with one hand while finding out about his pigeons. She has been following you round since September, and has started doing her cap like yours.

Matron has the chart on her blotter. You have had a look at it upside down. It is a one: you know, because you wrote it. It has a little peak on it{if left_handed}, where your hand dragged across the wet ink, as it has since the infants{else}, where you fell asleep for about as long as it takes to draw a little peak{endif}. Anybody would say it was a seven.

"Roach tells me that she copied this out herself," says Matron. "I find that odd, in a student. But she's quite definite, and she should have had the dose checked in any case, so she will be going whatever happens. {if nurse_way = rules}You have never given me a moment's worry.{elseif nurse_way = blind_eye}You have been in this office before, of course.{endif} Have you anything to add?"

> "It's my writing."
    "Yes," says Matron. "I know it is. I had been hoping to lose only one of you."

    You are put back to the bottom grade, with a note on your file that will be read out at every interview you ever have. Imelda is dismissed just the same, and now for lying as well. She passes you on the steps with her suitcase.

    "I had that _sorted_," she says.
    *set: nurse_chart = owned, money -= 2
    *effects: WIL+4, HAP-3, CHA-1
    *remember Owned up to the seven on Mr Abelard's chart
> "No, Matron."
    There are thirty patients on that ward and it would help none of them. You go over this a number of times, and it is true each time.

    She leaves her fob watch in your pigeonhole, with a note to say it gains. In the spring you get your own ward. You take to writing your numbers out in words, and are thought rather a stickler.
    *set: nurse_chart = silent, money += 1
    *effects: WIL-3, INT+1, HAP-3
    *remember Let Imelda Roach take the blame
> Say nothing here, and find out her address
    It is a room over a bookmaker's in Crewe. You send a tenth of your pay, in a plain envelope, with the address in capitals. It seems too little, so you do it again the next month, and after that there is never a month when stopping wouldn't be a kind of statement.

    She lives at number seventeen. You take great pains over that.
    *set: nurse_chart = paying, money -= 1
    *effects: WIL-1, HAP-1, VIT-1
    *remember Sent Imelda Roach an envelope every month
