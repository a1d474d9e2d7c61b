---
id: idle_interview
title: Genuinely Seeking
age: 19-27
weight: 100
requires: job = none && !oyelaran_gone
---
*use
    character oyelaran
    job, oyelaran_gone, money
*enduse
*declare
    enum idle_style { keen, honest, outplayed }
*enddeclare

The rules are understood by both sides. If you refuse a job, your money stops. If you are not offered one, it doesn't. {oyelaran} has so far sent you to twenty-six interviews, and you have come through them all.

But today she's smiling. "Mattress tester," she says. "At Slumberline. One lies down. The owner is deaf, desperate and a friend of mine, and there are no other applicants. I have been saving it for you since March."

It is a beautiful move, and you tell her so.

Mr Birkenshaw of Slumberline has the contract already typed. He asks only, as a formality, whether you have any questions.

> Be enormously keen
    *if random(20) + CHA >= 58
        *set: idle_style = keen
        You have several. You ask how soon you could be running the place. You've had some ideas on the bus about his springs, his signage and his son, and you ask if he'd mind your coming in at weekends. By the time you get on to starting a choir he has the contract behind his back.

        "He says you are too good for them," says Mrs Oyelaran. She makes a small mark, as one does at chess.
        *effects: CHA+2, HAP+1, WIL-1
    *else
        *set: idle_style = outplayed, money += 1
        He takes you at your word. You start on Monday, and find that now it's required you can't close your eyes. You lie there rigid from nine to five, for seven weeks, until the doctor signs you off with exhaustion.

        "Seven weeks," says Mrs Oyelaran. "I have had it framed."
        *effects: VIT-2, HAP-2, WIL+1
        *remember Was once employed for seven weeks
    *endif
> Tell him the truth
    *set: idle_style = honest, money -= 1
    You write it down for him. You say that you've nothing against work, and often watch it; but you have noticed that there's a time about ten past eleven when the sun comes round onto the canal wall, and it seems to you that somebody ought to be there.

    He reads it twice. He was going to be a bird photographer, he says.

    It counts as a refusal, and costs you six weeks' money. Slumberline is sold in the autumn, and Mrs Oyelaran gets a postcard from Shetland, which she reads aloud to you, bitterly.
    *effects: WIL+2, HAP+1, CHA-1
    *remember Talked an employer out of employment
> Ask to try one, and fall asleep
    *set: idle_style = keen
    It's no hardship. They try shouting, and tilting. At six they put a dust sheet over you, and in the morning Mr Birkenshaw says sadly that he needs somebody who can tell one mattress from another.

    "I had thought of everything," says Mrs Oyelaran, "except that you would be overqualified."
    *effects: VIT+2, INT-1
