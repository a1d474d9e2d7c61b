---
id: school_last_chapter
title: Chapter Twenty
age: 55-62
kind: milestone
requires: played:school_laredo && !teacher_gone
requires: chance(25) || age = 62
---
*use
    teacher_gone, school_secret, school_villain, money
    character teacher
*enduse

*if school_secret = sold
    A solicitor writes that the late {teacher} has left her savings to a home for horses, and that there is a sum outstanding against you, with interest, which she is prepared to take in kind. He encloses a box file and a deadline.
*elseif school_secret = told
    TEX LAREDO BITES DUST, says the _Packet_, and thanks you again for the original tip. {teacher} went at the typewriter, at the end of a paragraph. The day after the funeral, where several people put their hands up, the seed merchant brings round a box file and a deadline.
*else
    The carbons have come every Sunday that she was writing, and this Sunday they don't. You find {teacher} at the typewriter, at the end of a paragraph. She has left her savings to a home for horses, an animal she never met, and on the table, with your name on it, a box file and a deadline.
*endif

It is the {if played:school_book_nine}tenth{else}last{endif} of the westerns she wrote as Tex Laredo. Nineteen chapters are done. {if played:school_book_nine}The Coyote, who is you, is back{else}There is an outlaw in it called the Coyote, who by the third page is unmistakably you{endif}, and old Marshal Cade has followed the trail out on to the salt flats with one bullet and a bad hip. They are forty feet apart. The sun is going down behind one of them; she has not said which.

Clipped to the last sheet is a note. _{if school_secret = kept}You always knew where the dull places were.{elseif school_secret = sold}This is the final instalment. Do not ask for more.{else}Since you are so keen on telling people things.{endif} Two thousand words. Do not use "suddenly".{if school_villain = fought} If you wish to sue, it will now be yourself.{elseif school_villain = asked} There are biscuits in the file. I have counted them.{elseif school_villain = hat} Take the hat off first.{endif}_
*set: teacher_gone

> Let the Marshal win
    It takes you five weeks to kill yourself off. You try it through the heart, and it is over too soon; you end up with a stomach wound and a speech. The Marshal listens to the whole speech, and tells the Coyote that there is no such word as _irregardless_, and stays until it is dark.

    The publisher says that you can't see the join. You go to bed for two days with a pain just under the ribs.
    *set: money += 1
    *effects: WIL+2, VIT-2, HAP-1
    *remember Finished Tex Laredo's last book, and died in it
> Let the Coyote win
    *if random(20) + INT >= 60
        You had meant it as a bit of getting your own back. But then the Marshal is lying there, and the Coyote has to go over, and find the spectacles, and fold them. There turn out to be eighteen hundred words of that.

        A man writes from Alberta to say that he had to pull the combine over.
        *set: money += 1
        *effects: INT+2, HAP-2
    *else
        You do it in an evening, with a dynamite wagon. Readers write from four continents to say that Tex must have been ill. One encloses the chapter with every "suddenly" ringed, and there are nine.
        *effects: HAP-2, INT-2, CHA-1
    *endif
    *remember Shot the Marshal in Tex Laredo's last chapter
> Send it in as it is
    You type one line, to say that the author was called away, and the publisher, after some language, prints it.

    So they are out there still, forty feet apart. There is a society, which meets in Doncaster and has split twice over the position of the sun. They invite you every year and you send your apologies, on her typewriter, which drops its _e_.
    *effects: HAP+2, WIL-2
    *remember Left Marshal Cade standing on the salt flats
