---
id: debt_escort
title: A Responsible Adult
age: 54-64
requires: played:debt_loan && !vic_gone
weight: 80
---
*use
    vic_gone, in_debt, debt_settled, debt_table, job
    character vic
    dad_kept_thursdays
*enduse
*declare
    flag debt_friend
*enddeclare

The day ward rings to say that Mr Sunday, the moneylender, is ready to be collected. You say there must be some mistake. The nurse says he has had a camera down and can't leave without a responsible adult, and you are on the form.

{vic} is on a trolley, in a gown with small ducks on it. You have never seen his arms. {if job = nurse}You know that sedative: for about an hour, people are all window.{else}The nurse says the sedative makes some of them chatty.{endif} The form is clipped to the end. Beside _Relationship to patient_ he has written _{if debt_settled}Former account{elseif in_debt}Debtor{else}Creditor{endif}_, and crossed it out, and written something else, and crossed that out harder.

"There you are," he says. "I should be sorry if you'd been put to any trouble, because then I would have to buy you a cake."

It is the first time you have ever heard him get to the end of a threat. You realise you can ask him anything.
*tmp count asked = 0
*goto trolley

*scene trolley
> Ask how all the other threats end
    *once
    *set: asked += 1
    "They don't. I never thought of anything." He beams at the ceiling. "I started one when I was fifteen and got wind, and the man paid. I've never hurt anyone. I wouldn't know who to ring."
    *effects: INT+1
    *goto trolley
> Ask why it was you on the form
    *once
    *set: asked += 1
    "I went through the book. Twelve hundred names. I thought, who's ever come up those stairs when they didn't need anything?" He counts on his fingers, and gets to one. "{if debt_settled}Even if it was only to get shot of me{else}You asked after my stomach once, and waited for the answer{endif}."
    *effects: HAP-1
    *goto trolley
> Ask about the birthdays
    *once
    *set: asked += 1
    "It's so they know I know where they live." A pause. "And I like choosing them. Mine's the second of February. Nobody's ever needed to know where I live."
    *goto trolley
> Get his trousers and take him home
    *goto home

*scene home
He lives behind the office, in one room, with a single egg cup. {if debt_table = family}Your family is all along the mantelpiece.{elseif debt_table = outside}On the mantelpiece is a picture of your family at a picnic, taken from a long way off.{endif} By the time you have boiled the milk his face has begun to close up again.

"I hope I didn't say anything," he says.

> Tell him he slept throughout, and you'll look in on Thursday
    "There's no need."

    "No."

    It becomes Thursdays{if dad_kept_thursdays}, on your way back from Cinder Hill{endif}. You play dominoes, for matches. He keeps a note of the matches.
    *set: debt_friend
    *effects: HAP+2, VIT-1
    *remember Was Vic Sunday's friend, on Thursdays
> Tell him what he said
    *requires: asked >= 1
    He listens with his eyes shut. "That could ruin me," he says.

    "It could. I'd be sorry if it were to..." You drink some of his milk.

    He stares. Then he makes a noise like a drawer sticking, and goes on making it, holding his stomach. You had not known he had a laugh. He has to be told what it was.
    *set: debt_friend
    *effects: HAP+3, CHA+1, WIL-2
    *remember Made Vic Sunday laugh
> Tell him to put someone else on the form next time
    You have been frightened of this man for half your life, and it turns out that he let you be, for the company. You say some of that. He nods, and does not defend himself, and asks what he owes you for the parking.

    You tell him, and take it.
    *effects: WIL+3, HAP-2, CHA-1
