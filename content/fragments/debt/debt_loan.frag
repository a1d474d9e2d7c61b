---
id: debt_loan
title: A Small Amount
age: 19-25
requires: trouble_lot = 2 && !vic_gone && !mother_gone && !father_gone
weight: 150
---
*use
    trouble_lot, vic_gone, mother_gone, father_gone, in_debt, money, lookout, born
    character vic
    character mother
    character father
*enduse
*declare
    enum debt_reason { teeth, tools, lender }
*enddeclare

Two things have gone wrong in one week, and you are not supposed to know about either. {mother} has sneezed her top plate into the canal, and is getting through the days by looking thoughtful. {father} has had his toolbag stolen, and keeps putting his hand down beside his chair to where it was. {if born = brunlows}There is any amount of money in the family, all of it in the form of ceilings.{else}The tin on the mantelpiece has a button in it.{endif}

The bank gives you a leaflet. So you climb the stairs over the wool shop, where {vic} sits with a glass of milk.

{if lookout = took}"You whistled for me once," he says. "You'll have the staff rate."{elseif lookout = refused}"The child who wasn't allowed," he says, and stands up. "I've still got that coin. I never felt I could spend it."{else}He knows your name, and wishes you many happy returns for a week on Thursday.{endif} He can do forty pounds, which is one of your problems. There is nothing to sign. You ask about the interest and he says that he always takes an interest.

"And when do I pay it back?"

"Oh, I shouldn't like you to worry about _that_," says Vic. "I'd only worry if I thought you were going to..." He winces, and pats his pockets. He has run out of stomach tablets. The chemist's shuts in five minutes, and there is nothing in the safe smaller than a twenty.

> Borrow it for Mum's teeth
    You tell her she won them. She cannot remember entering, but then she enters so much. They are a little large and extremely white, and she smiles at everything for a month, bus queues, a hearse, to run them in.

    Vic writes one line in a green book and blots it.
    *set: in_debt, debt_reason = teeth, money += 1
    *effects: HAP+3, WIL-2
    *remember Borrowed forty pounds for Mum's teeth
> Borrow it for Dad's tools
    You buy them second-hand, rub them with dirt, and say that they were handed in. Dad lays them out on a newspaper. Not one is his. He looks for some time at a chisel with another man's initials on it.

    "That's them," he says. Later he goes out and does your bicycle brakes, twice.

    Vic writes one line in a green book and blots it.
    *set: in_debt, debt_reason = tools, money += 1
    *effects: HAP+2, WIL-1
    *remember Borrowed forty pounds for Dad's tools
> Think better of it, and give him the change for his tablets
    *set: debt_reason = lender
    You put elevenpence on the desk and say you're sorry to have wasted his time. He is in too much pain to see what is happening until you are on the stairs.

    "Wait," he calls. "Wait. I'll _owe_ you."

    You say it doesn't matter. It is the worst thing anyone has ever said to him. Mum lives on soup until the spring, and Dad mends things with a knife and fork; and over the wool shop Vic turns the green book upside down, and starts a page at the back.
    *effects: WIL+3, HAP-2
    *remember Lent Vic Sunday elevenpence
