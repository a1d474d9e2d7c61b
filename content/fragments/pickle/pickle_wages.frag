---
id: pickle_wages
title: Thursday Night
age: 50-58
weight: 100
requires: job = pickler
---
*use
    job, pickle_deal, wrong_change, money
    partner
    convicted
*enduse
*declare
    enum pickle_friday { pledged_all, told_them, kept_it }
*enddeclare

There are forty wages to find by tomorrow and you have found thirteen. {if pickle_deal = signed}Valufare now pays at a hundred and twenty days, by a calendar of its own.{elseif pickle_deal = rewrote}Valufare has read its contract at last, and stopped answering the telephone.{else}Your biggest wholesaler has gone to Spain, suddenly, at night.{endif} You have been through the books three times and the sofa once.

At ten to midnight you look at the bank account again, the way you look in the fridge, and there is a quarter of a million pounds in it.

It's from a vinegar company that owed you a refund of two hundred and fifty. Somebody has leaned on a nought. Her name is on the remittance: _Any queries, ask for Shanice (Trainee)._ They do their accounts quarterly. You could have it back in there before anyone looked, very likely.

*if partner = tadek
    Tadek looks at the screen, and counts the noughts with the handle of a spoon. "This is the worst thing that has ever happened to us," he says, and goes to fry something.
*elseif partner = bernie
    "Amber," says Bernie, over your shoulder. "It means stop. Everybody knows what it means, and I've never met anyone who did."
*elseif partner = lal
    Lal offers to sell the boat. They say it quickly, in the right order, from the beginning, and then go and are sick.
*endif

*if wrong_change = spent
    A girl in a chip shop once gave you change for a fiver you had never handed over. It took nineteen days to eat, and the next time you went there was a different girl on the till.
*elseif wrong_change = returned
    A girl in a chip shop once gave you change for a fiver you had never handed over. You took it straight back, and they made her stand there while they counted it.
*endif

> Borrow it, just until the quarter
    *set: pickle_friday = kept_it
    *if random(20) + WIL >= 60
        You take twenty-seven wages and not a penny more, eight Fridays running. You chase every debt you're owed in person, sitting in people's receptions, smelling. It is all back with a day to spare, and you ring up to report that you've just noticed something odd.

        You have lost a stone, and a piece of one eyelid has started to flicker.
        *set: money += 1
        *effects: WIL+1, VIT-3
    *else
        They look early. Their solicitors take the van, the labelling machine and your savings, and agree not to call it anything. You ring to say that none of it was Shanice's fault, and are told that there's no one of that name there now.

        *if convicted
            For a second offence, not calling it anything comes dearer. They have the freehold too.
            *set: money -= 1
        *endif
        *set: money -= 2
        *effects: HAP-4, WIL-1
    *endif
    *remember Paid forty people with a trainee's mistake
> Ring Shanice herself, before her boss gets in
    *requires: wrong_change = returned || wrong_change = spent
    *set: pickle_friday = told_them
    You catch her at five to eight, and talk her through putting it back so that it never happened. It takes a while, because of the hiccups. It is what you should have done for the girl on the till.

    She asks if there's anything she can do. It turns out that a trainee can move a customer to six months' credit, if she leans on the right key. Nobody misses a Friday.
    *set: money += 1
    *effects: HAP+4, WIL-1
    *remember Saved a trainee, and was saved back
> Send it back, and put up everything you own
    *requires: !convicted
    *locked The bank does not lend to people who have been inside.
    *set: pickle_friday = pledged_all, money -= 2
    The bank is delighted. It takes your pension, your policy and a charge on your furniture. The packets go round on Friday as usual, and a lad on the capping machine complains that his is creased.

    Nobody ever knows. It is surprising how much you mind that.
    *effects: WIL+3, HAP-3
    *remember Pledged everything to pay the wages
> Send it back, and tell the floor the truth
    *set: pickle_friday = told_them, money -= 1
    You do it from a pallet, at the onion end, where it won't show. Six get their coats, and you can't blame them. The rest look at Big Ada, your first forewoman, who is eighty and only comes in to criticise.

    "Half pay till Easter," she says, "and we see the books. Every week. With the sweets in."

    They find a good deal in the books, and you are never again allowed to order stationery.
    *effects: CHA+2, HAP+1, WIL-2
    *remember Opened the books to the shop floor
