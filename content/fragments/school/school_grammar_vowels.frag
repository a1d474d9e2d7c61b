---
id: school_grammar_vowels
title: Spoken English
age: 12-15
requires: schooling = grammar
weight: 45
---
*use
    schooling, born, school_voice
*enduse

"Again," says Dr Maudsley. "Where do you live?"

"Ollidge."

"There is no such place. There is a place with nine letters in it, and the ratepayers have provided all of them."

He takes Spoken English on Wednesdays, with a candle. You are to say _Oll-er-wich_ so that the flame bows once, on the _wich_. Then you are to say _bath_ as though a doctor were looking down your throat. {if born = brunlows}He had expected better of a Brunlow, but you were largely brought up by the woman who does the grates.{else}You tried it at home, once, and Gail asked if you were going to be sick.{endif}

The Founder's Day reading is in his gift. It comes with a five-pound book token and a seat at lunch beside a judge.

> Learn to do it his way
    It takes a term, in the bathroom, with a night light. You read the lesson on Founder's Day like someone announcing a royal death, and the judge asks whether your people are the Shropshire ones.

    The trouble is that it will not come off. At tea you ask for the butter, and Dad looks round to see who has come in.
    *set: school_voice = posh
    *effects: CHA+2, INT+1, HAP-3
> Say Ollidge
    You say it every Wednesday for three years. You get a hundred and four detentions, in which you write it out, correctly, saying it wrongly under your breath.

    In your last week of Spoken English he shuts his thumb in the piano, and you hear, quite distinctly, from somewhere under the gown, four words of the purest Pump Street.

    He looks at you. You blow out the candle for him.
    *set: school_voice = own
    *effects: WIL+3, CHA-2, INT-1
    *remember Did a hundred and four detentions for saying Ollidge
> Keep one voice for each end of the bus
    *if random(20) + CHA >= 59
        You change over at the gasworks. In time you can do it in the middle of a word, and can get a refund in one voice and a bit extra on the scales in the other.
        *set: school_voice = both
        *effects: CHA+2, WIL-2
    *else
        This works until Founder's Day, when you look up from the lectern and see the judge and Mum in the same row. What comes out has never been heard before in any part of England. A governor asks afterwards how long you have been over from Norway.

        You go back to the one you came with.
        *set: school_voice = own
        *effects: CHA-2, HAP-1
    *endif
