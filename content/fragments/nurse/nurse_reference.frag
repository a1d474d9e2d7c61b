---
id: nurse_reference
title: How Long Have You Known the Applicant?
age: 46-56
weight: 100
requires: job = nurse
---
*use
    job, nurse_chart, money
    convicted
*enduse
*declare
    enum nurse_letter { whole_truth, glowing, declined }
*enddeclare

A man goes down in the motorway services, by the hot cabinet, and before you have got your coat off the woman who clears the tables has him on his side with his teeth out and is asking him about his dog.

"Hello, Staff," she says, not looking up. "Hold that."

It is Imelda Roach, who was eighteen when she was dismissed over the figure you wrote on a chart. When the ambulance has gone she takes her break. She has had two husbands and a burger van. {if nurse_chart = paying}"And an envelope, every month, from a well-wisher who crosses their sevens. It bought the van. You can stop now, it's getting on my nerves."{elseif nurse_chart = owned}"I heard they never made you Sister. That was a waste of a good lie. I was raging for years."{else}She looks at your chest. "That's my watch," she says. "Does it still gain?"{endif}

You ask why she did it.

"I thought you were the bee's knees. I was eighteen. I'd have done it for a pop singer."

She has a form in her tabard, soft with carrying. They are so short of nurses now that they will consider the struck-off, given a letter from a senior colleague who knew them at the time. Box 6 says _Describe the incident in your own words_.

*if convicted
    Box 7 asks whether the referee has any convictions. "I did think of that," says Imelda. "But the others are dead." It will mean going before a panel, in your own time, to be asked about the Reading Room by a chiropodist.
    *effects: HAP-1
*endif

> Write down all of it, including the cocoa
    It runs onto the back, and then onto a napkin. {if nurse_chart = owned}You have said it before, but never to anybody who would file it in London.{else}You have never seen it written down, and are surprised how short it is.{endif} She reads it through, and corrects the time.

    She is back on the register by Christmas. You are given a caution, and sent on a one-day course in handwriting.
    *set: nurse_letter = whole_truth, money -= 1
    *effects: WIL+1, VIT+2, CHA-2
    *remember Got Imelda Roach back on the register
> Write that she was the best student you ever had, and leave out the rest
    It is a beautiful letter, and there's not a false word in it. Under Box 6 you put _A momentary lapse_, without saying whose.

    "That's lovely," says Imelda, reading. "That's very well put." It gets her in, on probation, at the bottom. She sends a card to say so, signed with her full name.
    *set: nurse_letter = glowing
    *effects: CHA+2, WIL-2
> Say it would come better from somebody else
    You are up for a senior post{if nurse_chart = owned}, at last{endif}, and they would pull the old file. You begin explaining this, and she nods along, helping you out with the harder words.

    "There's a priest might do it," she says. She takes your cup, though you haven't finished, and wipes the table where your arms were.

    *if convicted
        They pull your own file instead. The post goes to somebody who has not been to prison.
    *else
        You get the post.
        *set: money += 1
    *endif
    *set: nurse_letter = declined
    *effects: HAP-4, WIL-1, INT+1
    *remember Would not write Imelda Roach a reference
