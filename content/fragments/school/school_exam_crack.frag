---
id: school_exam_crack
title: The Scholarship
age: 11
kind: milestone
group: school_exam
requires: born = jackers || born = pub || born = chippy
requires: !teacher_gone
---
*use
    born, schooling, teacher_gone
    character teacher
    place school
    birth_temper
*enduse

{if born = jackers}Dad has sharpened six pencils with a chisel and told you the best way to the hall, which is across the corridor.{elseif born = pub}The public bar has opened a book on you. You are five to two, and the man who laid it has been asking about your long division.{else}Mum has told the entire Friday queue that you are going to be a chemist, and has sent you in with a blue glass eye pinned inside your vest.{endif}

One morning decides it. Nine children from {school} will get a purple blazer and the bus to the Grammar. The rest will go through a door in the playground wall to the Seniors, where there is a lathe.

You are on question fourteen, in which a bath is being filled by a man who has left the plug out, when the floor goes _tock_. A crack comes out from under the piano and walks up the hall at about the speed of a headmaster. It passes between your feet. It is an inch wide, then three, and it smells of cold pennies.

Your teacher, {teacher}, consults the regulations. "Candidates may move their desks," she says. "Candidates may not have extra time."

> Put a foot on each side and keep going
    *if random(20) + INT >= 57
        The bath takes twelve minutes. By the last page you are sitting like someone on a shire horse, and you have answered everything, including which is the odd one out of _herring, bishop, trombone_.

        The envelope is the thick sort. The blazer is bought to last, and you will not see your hands until you are fourteen.
        *set: schooling = grammar
        *effects: INT+3, HAP-2
        *remember Passed the Scholarship astride a crack in the floor
    *else
        You keep going magnificently. You have never concentrated so hard, and it is only when the papers are being collected that you see there was a back.

        The envelope is the thin sort. At home they read it, say that it is a very good lathe, and give you the top of the milk.
        *set: schooling = seniors
        *effects: WIL+2, HAP-3
    *endif
> Help the boy in front, whose desk is going in
    You get him by the braces. The desk goes, with his paper on it, and a good while later there is a splash. By the time he has been unhooked from you, there are nine minutes left.
    *if random(20) + CHA >= 63
        Miss Orrell writes to the examiners. Nobody sees the letter, but it is said to run to four sides and to contain the phrase "yellow-bellied". You are given the tenth of nine places.
        *set: schooling = grammar
        *effects: CHA+1, VIT-1
    *else
        The examiners award the boy a pass, on the ground that his paper cannot be shown to have been wrong. You get the Seniors, and a book token from his mother.
        *set: schooling = seniors
        *effects: CHA+2, INT-2
    *endif
    *remember Caught a boy by the braces in the middle of the Scholarship
> Stand up and say that this is not fair
    *requires: birth_temper = roarer
    You say it so that the dinner ladies come out. Miss Orrell finds that the regulations do allow a fresh sitting in the event of "a disturbance", and that while the floor does not count as one, you do.

    *if random(20) + INT >= 57
        It is held in the Drill Hall, and the man has left the plug out again, and this time you are ready for him. You get the blazer.
        *set: schooling = grammar
    *else
        Everybody has to do it all again, on a Saturday. You go through the door in the wall with thirty people who remember why.
        *set: schooling = seniors
    *endif
    *effects: WIL+2, CHA-2
> Look down it
    *requires: birth_temper = watcher
    There is a floor under the floor, with a desk on it, and a slate, and a sum somebody didn't finish. You are still working out what they had got wrong when the papers are collected.

    You go to the Seniors. The answer was nineteen, and you never meet anyone you can tell.
    *set: schooling = seniors
    *effects: INT+3, WIL-1
> Let your paper slide off the desk
    All your friends are going through the door in the wall. You have known it for months and had no idea what could be done about it, and here is the ground itself, offering.

    It goes down like a leaf, from side to side.

    "That was the draught, I suppose," says Miss Orrell. There is no draught. She gives you a long moment in which to ask for another paper, and then she walks on.
    *set: schooling = seniors
    *effects: HAP+3, INT-2, WIL-1
    *remember Posted the Scholarship paper down a hole
