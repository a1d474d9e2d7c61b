---
id: crime_solution
title: Go Back a Bit
age: 73-82
requires: played:crime_night && !sergeant_gone
weight: 80
topics: crime, illness, bereavement
---
*use
    sergeant_gone, crime_part, crime_kept, convicted, crime_pillar_box
    character sergeant
*enduse
*declare
    flag crime_told_all
*enddeclare

{sergeant} has asked you to the hospice, and to bring an orange. She has been retired for twenty years. The Reading Room is on the bed table, in matchsticks, with Salter's Brow made out of a wedge of pillows.

"I've got it," she says. "Sit there. Don't help."

It takes fifty minutes. She has the rollers, bought one at a time so as not to show. She has the stair carpet, from a fibre. She has the barges, from the diary of a lock-keeper's wife, who thought she had been drinking. {if crime_pillar_box}She has your shoe; it is in the locker, with her own.{endif} She moves the model down the pillows with one yellow finger, and every word is right, down to what the elder Tench said when it went over his foot.

*if crime_kept = postcard
    "I got your card. I went on the bus. She showed me in at the front, and then she showed me in again." Bligh shuts her eyes. "I used the toilet and came home. But I'd been _told_, you see. It doesn't count if you're told. I had to start again."
*elseif crime_kept = book
    "And you've had Volume Fourteen out for a quarter of a century. You said 'Lithuania' to me once, outside the butcher's, with far too much confidence."
*else
    "It's seven miles off, under pebble-dash, calling itself Mon Repos. I found it in the second year. Old woman answered the door, so pleased to be doing it. I thought, I'll just get the _how_ straight first, and then I'll come back and turn her out."
*endif

She cannot manage the orange. You start it for her.

"There's one thing. {if crime_part = rolled}{if convicted}You did your time, so it's only for me. {endif}At the bottom of the hill it stood still for four minutes. There's a drip of grease. I've tried it every way. Why did it stop?"{else}You, that night. You were asked, and you'd have been good at it. I've never got why you didn't."{endif}

> Tell her the truth
    *if crime_part = rolled
        "The lights were red."

        She lies quite still. "At three in the morning."

        "Vic insisted."
    *else
        You say that you were frightened it would be the best night of your life, and then there would be all the others.
    *endif

    "Oh, that's _nice_," says Bligh. "That fits." She has you write it in the notebook, on the last page, and rule a line underneath.
    *effects: HAP+3, WIL-1
    *remember Helped Sergeant Bligh close her last case
    *set: sergeant_gone

    She dies on the Thursday, with nothing outstanding.
    *set: crime_told_all
> Tell her she has one detail wrong, and you won't say which
    Her eyes open.

    "I have not."

    You put on your coat. Behind you she is already ringing for the nurse, and asking for her other glasses and the tide tables.

    They had given her a fortnight. She takes a year and a half, and is moved out of the hospice for upsetting the averages. The message, when it comes, is on a page from the notebook. _There wasn't one. Thank you._
    *effects: INT+1, HAP+1, WIL-1
    *set: sergeant_gone
    *remember Kept a dying detective busy
> Say you have nothing to add
    "No," she says. "Not in all these years." She seems, if anything, proud of you.

    You do the orange in one piece, and leave it on the table, closed up to look whole. She is dead by the weekend. She leaves you the matchstick model, labelled _Exhibit A_.
    *effects: WIL+2, HAP-2
    *set: sergeant_gone
