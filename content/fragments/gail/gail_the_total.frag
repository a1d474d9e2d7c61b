---
id: gail_the_total
title: Account Rendered
age: 52-65
weight: 80
requires: played:gail_red_notebook && (!sister_gone || gail_abroad)
---
*use
    money, children, sister_gone, gails_blame, gail_book
    gail_alibi, gail_abroad
    character sister
    child_gone, partner
*enduse

*declare
    enum gail_bill { paid, countered, refused }
*enddeclare

{if gail_abroad}It comes from New Zealand in a stiff envelope, with insufficient postage.{else}{sister} takes you to lunch, and waits until you have your mouth full.{endif} She has had a scare, which turned out to be nothing, and it has made her want to get things straight.

_TO: being your sister, {age.words} years._\
_Potatoes, sundry: 4,410._\
{if gails_blame = let_her}_One pantomime, with pony, and interest: 9,000._{elseif gails_blame = owned_up}_Half a choc ice: 6. Glove: 20._{else}_Front seat of things: 2,215._{endif}\
{if gail_alibi = lied}_Less, one hole: 1,000._{elseif gail_alibi = refused}_Being right at my wedding: 2,000._{else}_Not noticing when I had my hair done: 880._{endif}\
{if gail_abroad}_Not stopping me: 12,000._{elseif played:gail_antipodes}_New Zealand: 12,000._{else}_Having to be the sensible one: 12,000._{endif}\
{if children}_Having a child, and letting me hold it: 5,000._{elseif money >= 7}_Doing well: 5,000._{else}_Not even making the most of it: 5,000._{endif}\
_The way Mum said your name: no charge, as could not be helped._

There are six more pages. It is the red notebook, brought up to date. She has converted the points at a rate she considers generous, and it comes to about the price of a good second-hand car. {if gail_book = signed}Stapled to the back is a copy of your signature, in round childish letters.{endif} Terms are thirty days.

*if partner = tadek
    Tadek finds himself on page four, under _Hot dinners, nightly_. "It's too much," he says. "I would not pay that for me."
*elseif partner = bernie
    Bernie finds herself on page four, under _Lifts_, valued at less than a tumble dryer, and has to be talked out of going to see about it.
*elseif partner = lal
    Lal is on page four, at half rate.
*elseif children && !child_gone
    You show it to Josie, who says that it is unenforceable and the most beautiful thing she has ever seen, and asks if she can have it when you die.
*endif

> Pay it
    *effects: WIL+1, HAP-2
    You get a receipt.

    Then you get nothing. She doesn't ring to tell you what you had for your birthday in comparison with her. When you ring her, she is pleasant. She asks after your health, like somebody you once met on a coach. It goes on for five months, and it is like having a tooth out and finding that it was holding up your face.

    In the end you {if gail_abroad}reverse the charges{else}go round and borrow her stepladder, and keep it{endif}.

    "I suppose you know that's going in the book," says Gail, and you hear her blow her nose.
    *set: gail_bill = paid, money -= 1
    *remember Paid Gail in full
> Send in a bill of your own
    *if random(20) + INT >= 60
        *effects: INT+1, HAP+2, CHA-1
        _To being watched while eating. To never once enjoying a potato._ You are up for three nights, and are shocked at how much there is, and how near the top.

        It comes to three pounds more than hers.

        She checks it twice. "I had no idea you'd been paying attention," she says, and sounds like a girl who has been asked to dance.
    *else
        *effects: HAP-1, INT-1, CHA+1
        You sit down to it with a will, and by midnight you have _Chinese burn_.

        You keep thinking of things that turn out to be on the other side. She walked you to school on the road edge of the pavement. She told you what it was going to be like, each thing, three years before it came. You send the Chinese burn, and she allows it.
    *endif
    *set: gail_bill = countered
    *remember Sent Gail a bill in return
> Tell her that you did not ask to be born second
    *effects: WIL+2, HAP-2, CHA-1
    You say a number of other things too. You say that it was a potato.

    "It was never a potato," says Gail.

    A reminder comes in thirty days, and then a red one. After that they come every quarter, and as it is the only regular correspondence either of you has, she takes to putting her news on the back.
    *set: gail_bill = refused
    *remember Refused Gail's bill
