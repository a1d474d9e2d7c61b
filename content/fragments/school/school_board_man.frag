---
id: school_board_man
title: The Attendance Officer
age: 12-15
requires: schooling = truant
weight: 90
---
*use
    schooling, born
*enduse

It has taken Mr Ollerenshaw a year and a half to work out that you exist. He did it from the swimming baths' figures. Since then he has been after you daily, on a bicycle, in a cape, and you have come to know the sound of his chest as other children know the bell.

Today he has got you. It is at the far end of the old salt tips, four miles from anywhere, and he has done it by falling off at your feet. He lies in the willowherb with one hand round your ankle.

"You are required," he says, "under the Act," and has to leave it there for a bit.

He is sixty-four. He has a year to go to his pension, and you are his only outstanding case; when you are closed they are going to put him in the office, with Miss Gaunt. He tells you this while you straighten his handlebars. He has seen a kingfisher since he started on you, he says, and any number of voles. He had no idea that there was all this out here.

> Offer to go on being chased
    You agree on Mondays, Wednesdays and Fridays, from ten, with a start of two hundred yards. You undertake to keep to the flat.

    At noon you both stop, a little way apart, for legal reasons, and he throws you a sandwich. It preys on him that you are not being educated, so he shouts things as he pedals: the rivers of Yorkshire, the causes of the Civil War. You will always know a surprising amount, and be unable to recall it sitting down.
    *effects: VIT+4, HAP+2, WIL-2
    *remember Was educated over one shoulder, by a man on a bicycle
> Go quietly
    You think that he deserves one. He walks you into the Seniors by the sleeve, and has his photograph taken{if born = brunlows}, since it is not every day that anyone brings in a Brunlow{endif}.

    You last until Thursday. It is the smell, and having to ask before you can stand up. As you go over the wall you can see into the Education Office, where a man at a desk by the window lifts his head, and reaches slowly for his bicycle clips.
    *effects: CHA+1, HAP+1, WIL-1
> Take the bicycle
    It is a good one, with three speeds, and it doubles your range. You see Chester. You see a man making a barrel, and the sea, or at any rate Runcorn.

    They send a younger officer, who doesn't try. Mr Ollerenshaw passes you once in the street, years later, on foot, and tells you that the saddle wants raising.
    *effects: VIT+3, CHA-2, WIL-1
