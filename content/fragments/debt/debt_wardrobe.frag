---
id: debt_wardrobe
title: A Favour
age: 26-35
requires: played:debt_loan && !vic_gone
weight: 70
---
*use
    vic_gone, in_debt, money
    character vic
    partner
*enduse
*declare
    enum debt_favour { minded, opened, declined }
*enddeclare

*if in_debt
    You have taken the forty pounds round three times. Each time {vic} has looked at it as though you had brought him a dead bird. "I've nowhere to put it just now," he says. "But there is a small thing you could do."
*else
    {vic} has tried to return your elevenpence three times, and you have been out, or had your hands full. He has concluded that you are holding out for something. "I find I sleep better," he says, "if it's a round figure. I wonder if I might owe you a favour as well."
*endif

It is a wardrobe. It would only be until Friday. Two men put it in your bedroom, with a flask on top, and Vic says that he would take it kindly if you did not open it, or play any brass band music.

On the first night, it coughs.

On the second, when you put the light out, it says, "Night, then."

*if partner = tadek
    "Good night," says Tadek. And, to you, after some time: "He sounds comfortable. I have often thought of it myself."
*elseif partner = bernie
    Bernie sits straight up. "Who's that?" The wardrobe says that it is nobody. "Then nobody can stop breathing through his mouth," says Bernie.
*elseif partner = lal
    Lal says good night back, and asks if it has come far. By morning there is a note in your toast. _He seems nice. Is he staying the summer? I wouldn't mind._
*endif

> Leave it shut
    You undress on the landing. You take to leaving a sandwich on a chair and looking out of the window. By Wednesday you are doing the crossword aloud, and the wardrobe is very sound on rivers.

    On Friday the men come. As it goes down the stairs, tilted, it says, "You want to get that chest looked at. You stop breathing about four."

    You do, and there is something, and it is easily dealt with. Vic sends a ham. {if in_debt}You ask if that makes you square. "It makes us _closer_," he says.{else}He writes you down for elevenpence and one wardrobe.{endif}
    *set: debt_favour = minded
    *effects: VIT+3, WIL+1, INT-1
    *remember Minded a wardrobe, and asked it no questions
> Open it
    It contains a small man on a stool, with a euphonium. He is Mr Noden, treasurer of the works band, and he has lost the uniform fund on a horse. Twenty-five bandsmen are going through the town street by street. Vic has lent him the money to put it back, but it won't clear until Friday.

    "What's he charging you?"

    "I've to go round on Boxing Day and pull a cracker with him," says Mr Noden. "Every year. I thought it'd be my legs." He shifts on the stool. "I don't know that I wouldn't rather."

    You let him have a bath. Vic notices the parting, and says nothing, at length.
    *set: debt_favour = opened
    *effects: INT+2, HAP-1, WIL-1
> Have it put out on the pavement
    You say that you are sorry but you live here. Vic quite understands. The wardrobe stands in the street for three days in the rain, and you can see it from the bed.

    Nothing is done to you. But the coalman finds he has no round in your street any more, and the butcher is always just out of it, and it costs you a good deal over the winter to go on not having been threatened.
    *set: debt_favour = declined, money -= 1
    *effects: WIL+3, HAP-2, CHA-1
