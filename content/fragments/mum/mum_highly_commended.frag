---
id: mum_highly_commended
title: Highly Commended
age: 31-42
weight: 90
requires: played:mum_holiday_for_one && !mother_gone && !played:care_closing_date
---
*use
    mother_gone, mum_away
    character mother
*enduse

*declare
    enum mum_letters { helped, kept_one }
*enddeclare

The man on the step has come from Carlisle on three buses. He wants to know if this is where the family of Mrs M. {you.family} lives, and he gets a letter out of his wallet. It has been folded so often that it is mostly sticky tape.

_Dear Mr Abbot, I have read your entry ("Dimmock's is the one for me, I have it with my lonely tea"). It did not win but the second half is very true. Have you thought of joining something?_

"I joined the ramblers," he says. "That's my wife, in the bus shelter. We just wanted to see the house."

You take it round to {mother}, and put it down on the ironing board.

"Oh," she says. "That."

It goes back to the holiday she won, the fortnight that lasted all summer. The custard firm had its office on the Isle of Man, for the tax. On the third day it rained, and she called in to ask what the judges had liked about hers. There was one lad, eating a pie. He showed her how it was done. He rolled up his sleeve, and put his arm in a sack.

"Seven thousand entries, and they'd opened one. All those people counting their words." She turns a shirt over. "So I asked if I could take a few back to my room."

"You answered them."

{if mum_away = fetched}"Up to Maddox," says Mum, and does a cuff. She does not look at you, in a marked manner. "I had the rest sent on. But it's not the same, at home. People keep wanting their tea."{elseif mum_away = covered}"Up to the T's. I'd have finished, only you killed Winnie."{else}"Up to the T's. Then I thought, they'll be running out of towels."{endif}

What is left is in two bolster cases, on top of the wardrobe.

> Take some home and answer them
    *set: mum_letters = helped
    *effects: CHA+2, HAP+1, VIT-2
    You expect to do twenty a night. The first says _because my husband liked it_, and leaves the other eight words blank, and you are still looking at it at one in the morning.

    It takes four winters. A third come back marked _Gone away_. Mum checks yours before they go, and says that you are inclined to gush.
    *remember Helped Mum answer the losing entries
> Ask what she would have written to herself
    *set: mum_letters = kept_one
    *effects: HAP+2, WIL-1
    She stands the iron on its heel, and goes to the sideboard. It is already done. It has been through the post.

    _Dear Mrs {you.family}, I have read your entry. It won, but that is no reflection on it. I thought "lumps" was good. You sound like someone who could have done something._

    "You can have that," she says. "I know what it says."
    *remember Was given the letter Mum wrote to herself
