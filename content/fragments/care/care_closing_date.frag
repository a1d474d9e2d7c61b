---
id: care_closing_date
title: Closing Date
age: 40-50
weight: 100
requires: kin_lot = 1 && !mother_gone
topics: dementia
requires: !doctor_gone
---
*use
    kin_lot, mother_gone, doctor_gone
    character mother
    character doctor
*enduse

The postman would like a word, and would rather not have it on the step.

He has been keeping them in his own locker. There are thirty or so, in {mother}'s best capitals, all come back _Gone away_ or _No such firm_. One is to a starch company. One is to a wireless programme. One is for a chance to meet a film star who has been dead for so long that he has come back into fashion.

"I didn't like to put them through," he says. "She does look out for me."

You go round. She is at the table with her scissors and a stack of magazines from the bottom of the airing cupboard, and she is exactly as usual. She asks if you have eaten. She tells you that the woman next door has had a hysterectomy, and who from. You are thinking what a fool the postman is when you open the oven, to warm a plate, and find her handbag in it.

"It's the last place they'd look," says Mum. And then, "Who would?"

> Show her the envelopes
    *effects: WIL+2, HAP-3
    She goes through them like a cashier. She reads the closing date on one coupon, and asks you what year it is now, casually, as though checking her watch against yours.

    "That's a good bit out," she says.

    She knocks them into a neat pile. "I'd like it noted that I've taken it well. You may have to tell me again, and I mightn't, another time."

    You have to tell her four more times. She never takes it as well again.
> Get her to the doctor on a pretext
    *effects: INT+2, HAP-1, WIL-1
    You say that it is a quiz. {doctor} asks her to draw a clock, count back in sevens and remember an address, and Mum sits forward with her bag on her knee, flushed with the joy of the contest. The clock has all its numbers down one side, like people on a ferry.

    She gets eighteen out of thirty.

    "When will we hear?" she says.
> Ask the postman to go on as he has been
    *effects: HAP+1, WIL-2, CHA+1
    He says that he will need a bigger locker. You take the knobs off the cooker that she doesn't use, and write TUESDAY on the bread, and call in every evening on your way to somewhere you are not going.

    It buys the best part of a year. The slogans, you notice, are as good as ever.
