---
id: parveen_order
title: The Ollerwich (Discontinuance) Order
age: 48-56
kind: milestone
requires: friend_lot = 2 && !parveen_gone
requires: chance(25) || age = 56
---
*use
    friend_lot, parveen_gone, parveen_cheat, parveen_press, wall_name, money, mayor
    character parveen
    child_born_at, child_gone, children, partner
*enduse

It is four paragraphs long. With the works shut and nobody minding the pumps, the ground cannot be guaranteed; the town is to be given up over twenty years and its people offered equivalent housing near Warrington. It is signed by the Minister for Land, {parveen}, in the joined-up writing she had at six.

By dinner time somebody has put a paving slab through what used to be her father's shop. {if mayor}Having worn the chain, you are expected to lead the booing.{endif}

*if wall_name = name || wall_name = curse
    There is an appendix of photographs. Plate 40, _Typical internal cracking_, shows a stripped wall in Plumb House, and across the crack, in a child's capitals, {if wall_name = name}is your own name, where you wrote it the day you got in at the window. She chose the plates herself. There were clearer cracks.{else}is the curse you put there the day you got in at the window. It has taken its time, and you had not meant it to be so general.{endif}
*endif

She rings at midnight, with her mouth full. "One, I've seen the survey. Two, there's a school on top of the worst of it. Somebody was going to have to, and I thought it had better be somebody who'd mind." She rings off before three.

The next call is from a man called Piers, on a Sunday paper. He has been told that you were at school together. He is putting together a picture of the real Parveen, and wonders if there was ever anything, however small. Any little corner cut. He mentions a sum, and it is a new roof.

*if children && !child_gone && age - child_born_at >= 14
    Josie is home, and has picked up the extension. "Technically you haven't said anything yet," she says. "I'd just like to know what sort of family we are."
*elseif partner = tadek
    Tadek has been following it on your face. He moves the bucket under the drip with his foot. "It will do," he says. "It's a good bucket."
*elseif partner = bernie
    Bernie has her ear against the other side of the receiver. "Ask for the gutters as well," she whispers. "And then don't. But _ask_."
*elseif partner = lal
    Lal, who has never had a roof that didn't leak, wants to know what Piers thinks is wrong with it.
*endif

> Tell him that she copied from you in the Scholarship
    *set: parveen_press = told, money += 2
    *if parveen_cheat = signed
        It is still in the lid of the jigsaw. She did say, if she ever got above herself. They print it actual size, with the diagram.
    *elseif parveen_cheat = reported
        You mention that she owned up at the time and made them take the mark off. There is not room for that part.
    *else
        You gave it to her, behind the gasworks, and it is a peculiar feeling to find that you have kept the receipt.
    *endif

    MINISTER CHEATED HER WAY OUT OF TOWN SHE DOOMED. Anyone else would have laughed it off. She goes to the House on Monday, says that it is perfectly true and the answer was _water_, and resigns.

    Her successor puts the Order in a drawer. You are stood drinks for a year, and the roof is excellent.
    *effects: CHA+3, HAP-4, WIL-2
    *remember Brought down a minister with a question about a kettle
> Say that you hardly remember her
    *set: parveen_press = silent
    You say that you think there was an Akhtar, a quiet girl. Piers tries the dinner ladies.

    The Order is never revoked and never carried out. It turns out that there is no housing near Warrington, and people simply go on living in the town, illegally, and having extensions built. She is shuffled to Fisheries, and then out.

    A card comes, with a portcullis on it. It says, _QUIET?_
    *effects: VIT+1, HAP-1
> Tell him that she is right, and he can print it
    *set: parveen_press = defended
    *if random(20) + INT >= 60
        You have read the survey, all of it, which makes two of you. You take him through it until he begs. He prints a paragraph, and on the strength of it, grumbling, the council moves the infants to the other end of Pump Street. The following spring their old sandpit goes down sixty feet, on a Sunday.

        Nobody connects the two. The rest of the Order is quietly dropped, and so is she.
        *effects: INT+2, WIL+2, CHA-3
    *else
        What you say is careful and has several parts. What he prints is "LET IT SINK," SAYS PAL.

        The Order is dropped at the next election, along with Parveen. The thing that somebody puts through your letterbox has been a mackerel.
        *effects: WIL+2, CHA-4, HAP-1
    *endif
    *remember Stood up for the most hated woman in Ollerwich
