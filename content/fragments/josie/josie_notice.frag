---
id: josie_notice
title: Clause Three
age: 44-50
kind: milestone
topics: crime
requires: children && !child_gone && age - child_born_at >= 16
requires: !sergeant_gone
---
*use
    child_born_at
    child_gone
    children
    josie_terms
    sergeant_gone
    character child
    character sergeant
    place board
*enduse

*declare
    enum josie_alibi { given, refused }
*enddeclare

Mr Brassey, who teaches mathematics, read one of {child}'s poems out to the class in a funny voice. Nine days later he received a notice from {board}, on the right paper, in the right language, saying that his house was expected to collapse by morning and must be left at once.

It was beautifully done. It cited the Act. What its author did not know is that Mr Brassey lives with his mother, who is eighty-eight, and that he would be too proud to knock anybody up. They spent the night in his car, on the recreation ground, in January. She is in the infirmary now with both lungs.

Somebody in a school coat was seen at his letter box at seven on the Tuesday. {sergeant} of the police is in your front room, getting the peel off an orange in one piece. You have been sent to make the tea, and Josie has followed you, and shut the door.

"I was here," she says. "We were doing a jigsaw. Technically I _was_ here, at quarter past." She is grey. She has bitten her thumb till it bled. "They won't let you do law with a record. I've looked it up. {if josie_terms = signed || josie_terms = amended}It's clause three. You _signed_.{else}You're supposed to be on my side. It's the whole _point_ of you.{endif}"

The kettle clicks off.

> Go in and describe the jigsaw
    *if random(20) + CHA >= 58
        It was of a harbour. You had done the edges and were starting on the sky. You had not known that you could do it so well, and neither had Josie; you see her learn it.

        A boy called Wayne Speke is generally thought to have done it, though nothing is proved.
        *effects: CHA+1
    *else
        You say a harbour, and Josie at the same moment says kittens. You say that there were kittens on the quay. The notebook is closed slowly. Nothing can be done if you stick to it, and you stick to it, and are never again wished good morning by the police.
        *effects: CHA-3
    *endif

    Old Mrs Brassey comes home in March, but not to the upstairs. Josie goes out and buys a jigsaw of a harbour, and does it, alone, with her door shut.
    *set: josie_alibi = given
    *effects: WIL-2, HAP-2
    *remember Lied to the police for Josie
> Tell her that this is what being on her side looks like, and open the door
    You say that you were at home on Tuesday at seven, and by yourself.

    She gets a caution, and is expelled, and does her exams at the technical college among the bricklayers. You go with her to the infirmary and wait outside while she says it. Old Mrs Brassey, who has not been told anything, thinks she has come about the flowers.

    Josie is polite to you afterwards. She thanks you for meals.
    *set: josie_alibi = refused
    *effects: WIL+2, HAP-4
    *remember Refused Josie an alibi
> Give her until the tea has brewed to go in and say it herself
    *if random(20) + WIL >= 62
        You warm the pot. You count the spoons in. You put the cosy on and stand with your hand on it, looking at her, and it is the longest four minutes you have ever spent, and you have no idea what you will do at the end of it.

        "It's stewing," she says, and picks up the tray.

        She conducts her own defence, and asks for more than they were going to give her. She does Mrs Brassey's garden every Saturday for three years. She never tells you what the poem was.
        *effects: WIL+2, HAP-2
        *remember Waited while Josie owned up
    *else
        She does not move. She has always been able to outlast you. When you carry in the tray and are asked, you have nothing ready but the truth, and it comes out like something dropped.

        It is a caution, and expulsion. "You didn't even _decide_," says Josie.
        *set: josie_alibi = refused
        *effects: WIL-2, HAP-4
    *endif
