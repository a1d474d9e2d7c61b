---
id: claims_inquiry
title: The Inquiry
age: 62-70
weight: 120
requires: job = assessor
---
*use
    character clive
    job, clive_gone, claims_line, retired, money
    convicted
*enduse
*declare
    flag claims_spoke
*enddeclare

The Public Inquiry into the Red Line has been set up with all speed, now that Brunlow's is shut and everybody who could be sacked is dead. It is to find out who drew the map that spared the works from paying for six hundred houses. It sits in the leisure centre. The judge has a badminton line running through her.

{if !clive_gone}Sir {clive} was yesterday. You last saw him with red ink on his cuff. He said "I don't recall" two hundred and six times, and the terrible thing is that he doesn't. He has been asked to chair the committee on lessons learned.{endif}

What is left of Cinder Lane, which was on the wrong side of the line, fills four rows of stacking chairs. They have brought flasks. Some were children in the photographs, pointing at the cracks.

*if convicted
    Before you are let sit down, it is established that you have been to prison, and what for. "So you have some experience," says counsel, "of making buildings disappear." The Board declines to pay for the barrister of a temporary, and you pay for him yourself.
    *set: money -= 1
    *effects: CHA-1
*endif

*if claims_line = leaked
    "You are the person who left the true map on a bus," says counsel for the insurers. "You've been rather a hero. May I read you some names?" They are the night shift, whom Brunlow's laid off the week after. He has found out what became of each. It takes until the break. "Would you do it again?"
    *goto hero
*endif
"Is that your signature?" says counsel. It is on a screen, eight feet wide. You used to do a little loop. "And did you, at the time, believe this map to be accurate?"
*goto signatory

*scene hero
> "Yes."
    It comes out louder than you meant. One of the night shift is in the second row, with an oxygen bottle, and afterwards he waits for you by the drinks machine. "I'd have done it and all," he says. "I still hope you rot." He needs help with the coin slot, and you give it.
    *set: claims_spoke
    *effects: WIL+3, HAP-1
    *goto report
> "I don't know. I've tried it both ways most nights."
    Counsel, who had prepared for yes and for no, looks through his papers. The judge asks to have it again. The newspaper that was going to do your life story does a dog that can skateboard.
    *effects: INT+2, CHA-2, HAP+1
    *goto report

*scene signatory
> Ask the usher to pass up your draught excluder
    *requires: claims_line = traced
    It takes a moment with the nail scissors, along the dachshund's stomach. Your tracing has gone brown, but there is the true line, and there are the Deputy Secretary's initials, under the words _All the best_.

    There is uproar. The four rows get their money, in full. One old woman makes her way across the court to you on two sticks, and you get ready to be modest.

    "You had that _all the time_?" she says.
    *set: claims_spoke, money -= 1
    *effects: WIL+2, CHA-2, HAP+2
    *remember Produced the true map at the Inquiry, a generation late
    *goto report
> "No. I knew it was wrong, and I signed it."
    Your own barrister shuts his eyes. It costs you a third of your pension, and it is the only sentence in a year of evidence that the four rows don't have to have explained.

    Nobody forgives you. But at the break one of them, without looking round, holds out the lid of a flask.
    *set: claims_spoke, money -= 2
    *effects: WIL+4, HAP+1, CHA-1
    *remember Told the Inquiry the truth about the map
    *goto report
> Explain about the nineteen hundred jobs
    *if random(20) + CHA >= 61
        You tell them what a wage was, in that town, in that year, and how many more of them got paid because of you. You can see it going in. Some of the four rows were brought up on those wages. They look at you with real hatred, for making it complicated.
        *effects: CHA+2, HAP-1
    *else
        It was so clear in the bath. You hear yourself say "the wider picture". Counsel lets you run right down, and then asks what colour the car was.
        *effects: CHA-3, HAP-3
    *endif
    *goto report
> "I don't recall."
    It goes down like a boiled sweet. You say it a dozen more times and keep your pension. You do recall, though; it was a Wednesday, and the pen was green.
    *effects: WIL-4, VIT+1
    *goto report

*scene report
The report runs to twelve volumes and recommends that the Board be abolished{if !retired}, so that is your retirement seen to{endif}. The library puts it on the top floor, and a crack appears in the ceiling below.
*set: retired
