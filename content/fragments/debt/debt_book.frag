---
id: debt_book
title: The Green Book
age: 66-71
kind: milestone
requires: played:debt_loan && !vic_gone
requires: chance(35) || age = 71
topics: bereavement
---
*use
    vic_gone, in_debt, debt_friend, debt_settled, debt_reason, money
    character vic
*enduse
*declare
    enum debt_legacy { burned, collected, cards }
*enddeclare

{vic} dies on a Sunday, which he would have thought showy. {if debt_friend}You were there on the Thursday. He was two hundred matches down, and said that he should be sorry if this were to be the last, and you waited, and that was the whole sentence.{else}It is three days before anyone likes to go up and check.{endif}

Six hundred people come to the funeral, to make sure. They stand well back. You have the front pew to yourself, and can feel them all reading your neck.

Afterwards the solicitor gives you a wool-shop bag. In it is the green book, which runs to fifteen volumes. Every debt is legally assigned to you. It is all in the same small hand: the sum, the birthday, and what it was for. _Pram. Headstone. Fare to see son. Said roof, was horse. Said horse, was wife's operation._ Hardly anyone has been charged what they were told. Even so, it comes to more than your whole street would fetch.

You look yourself up. {if debt_reason = teeth}_£40. Mother's teeth._{elseif debt_reason = tools}_£40. Father's tools._{else}You are at the back, upside down, alone. _11d. Tablets._{endif} {if debt_settled}There is a ruled line, and under it he has gone on making entries anyway: _Passed on the swing bridge. Looked tired._{else}In the column for security he has put, _Best I ever made._{endif}

By evening there are people standing about across the road, not in a group.
*set: vic_gone
*if in_debt
    *set: in_debt = false
*endif

> Burn it where they can see
    *set: debt_legacy = burned
    You do it in a dustbin, in the street, a volume at a time. It takes two hours and nobody cheers. When the last cover has curled, a woman comes across and says that she had only three payments to go, and she'd been looking forward to it.

    Somebody else asks how he is supposed to know when his birthday is.
    *effects: CHA+3, HAP+1, INT-2
    *remember Burned the town's debts in a dustbin
> Collect, from those who can afford it
    *set: debt_legacy = collected, money += 2
    There are more of those than you would think. One has a conservatory. You stand on his step, with no idea how it is done, and say, "It would be a pity if..." and cannot think of anything, and he goes and gets his chequebook.

    You buy a really good overcoat. By the autumn you have started having trouble with fried food.
    *effects: WIL+2, CHA-3, VIT-2
    *remember Took over Vic Sunday's round
> Forget the money and keep up the birthdays
    *set: debt_legacy = cards, money -= 1
    It works out at three a day. You buy yachts and kittens by the gross. Inside each you put _Nothing owing. Many happy returns_, and for the first year this causes absolute terror.

    The stamps are ruinous. In the second year you get one back.
    *effects: HAP+3, CHA+1, VIT-1
    *remember Sent twelve hundred birthday cards a year
