---
id: gail_antipodes
title: The Other Side
age: 40-51
weight: 70
requires: played:gail_red_notebook && !sister_gone
---
*use
    mother_gone, sister_gone, gail_book, gail_alibi
    character sister
*enduse

*declare
    flag gail_abroad
*enddeclare

{sister} has been offered a post in New Zealand, counting sheep for the government. She has put a knitting needle through the globe, and it is as far as she can go without starting to come back.

She has brought the form round to your kitchen, filled in, all but the signature. It would be for good. She is not somebody who could afford to be seen returning.

"Nobody there knows what you got," she says. "I'd just be a person who had a certain amount."

{if gail_alibi = lied}Roger, whom she left at the altar, has married a dental nurse, and still asks if she has nightmares about the hole.{elseif gail_alibi = refused}"You were very free with your advice at my wedding," she says.{endif} {if !mother_gone}There is Mum to think of, and she has thought of her, and apportioned her.{endif} She lines the pen up with the edge of the form.

"I'm not asking what you think. I'm only saying, if anybody had a reason why I shouldn't, the post goes at half past five."

> Tell her to go
    *effects: WIL+2, HAP-2
    "Right," she says. "Good. That's what I thought," and signs so hard that you can still read it in the table.

    At the coach station she gives you half a bottle of washing-up liquid and a bulb that has some life left in it. You go to kiss her and get her ear.

    The first airletter says that the ground there moves as well, but all at once, and they make a great fuss about it. It says that she has a lemon tree. She gives the number of lemons, and for once there is no second column.
    *set: gail_abroad, sister_gone
    *remember Told Gail to go to New Zealand
> Ask her to stay
    "Why?" says Gail. She has the notebook out. "I'd need a reason."
    *if gail_book = disputed || random(20) + CHA >= 58
        *effects: HAP+3, WIL-2
        {if gail_book = disputed}You say that you still have queries outstanding from that wet half-term.{else}You say that she is the only one who was there.{endif} You say that without her you would have no idea how you were doing.

        She turns it over, looking for the catch. Then she folds the form in four and puts it under the short leg of your table.

        "New Zealand," she says, writing. "I shall have to look up what that comes to."
        *remember Asked Gail to stay, and she did
    *else
        *effects: HAP-3, INT-1
        What comes out is that you would never manage Christmas on your own.

        "No," she says. "I do do the sprouts." She waits a bit longer, in case there is any more. Then she signs.

        You think of the right thing in April, in the bath, by which time she is in Invercargill, and it is the middle of the night there.
        *set: gail_abroad, sister_gone
        *remember Could not give Gail a reason to stay
    *endif
