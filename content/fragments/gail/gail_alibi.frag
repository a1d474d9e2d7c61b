---
id: gail_alibi
title: Something Borrowed
age: 20-30
weight: 80
requires: played:gail_red_notebook && !sister_gone
---
*use
    sister_gone
    character sister
    gail_book
*enduse

*declare
    enum gail_alibi { lied, refused }
*enddeclare

*if gail_book = signed
    The usher brings you a page from a red notebook, folded small. _Bus station. Come alone. You did sign._ It is five past two, and {sister} should be halfway up the aisle. She is in the waiting room, in the dress, eating a pasty.
*elseif gail_book = forged
    It is five past two, and the organist has started again. You try the vestry, and the Ladies, and at last the bus station, where {sister} is sitting in the dress, eating a pasty. "I was liked best once," she says. "It's in the book. I don't remember it, but I thought I should know it if it came again, and it has, and it's awful."
*else
    At five past two, when she should be halfway up the aisle, {sister} is in the waiting room at the bus station, in the dress, eating a pasty.
*endif

You sit down.

"He gave me the big half," she says. You ask when.

"Last night. It was a vanilla slice. He cut it, and he looked, and he gave me the big half. He _always_ does. I've been trying to get level for two years, and I can't, he just goes and does something else." There is pastry on her veil. "I'd be behind for the rest of my life."

Roger Meakin is a mild man who tests eyes. He is at present standing in front of ninety people and a ham.

She has it worked out. The two of you were on your way, and the road opened in front of the car, and you have been stuck down a hole in Gas Street. It happens to somebody most weeks. Then, in a few days, she can say that she took it as a sign, and nobody need have been left by anybody.

"You'd only have to say it. They believe you, it's your face." She opens her little satin bag, and the red notebook is in it, with everything you have ever had more of. "I'd knock off a thousand."

> Roll in some clay and go and tell them
    *if random(20) + CHA >= 60
        *effects: CHA+2, WIL-2
        You are magnificent. You describe the sides of the hole. By evening there are two people who saw it happen, and on Monday the Board sends a lorry and fills in Gas Street.

        Roger shakes your hand, and thanks you for keeping her calm down there. Every Christmas afterwards he sends you a voucher for a free eye test.
    *else
        *effects: CHA-1, INT-2
        You have got as far as the second chorus of the hymn you sang to keep your spirits up when Roger says, gently, that he came by Gas Street.

        He takes you into the vestry. "Say it was Pump Street," he says. "I'll back you up. Is she warm enough?"

        You report this to Gail. "You _see_?" she says.
    *endif
    *set: gail_alibi = lied
    *remember Was down a hole with Gail on her wedding day, officially
> Tell her that she has to say it to him herself
    *effects: WIL+3, HAP-1, CHA-1
    She looks at you for as long as it takes the Crewe bus to back out.

    She does it in the porch. You hold the pasty. It takes four minutes, and he nods all the way through, and at the end he says that she must keep the canteen of cutlery.

    "That's two thousand," says Gail, in the car, with her face running. "On. I hope you're pleased. It was the right thing to do and I shall never forgive you."
    *set: gail_alibi = refused
    *remember Made Gail do her own jilting
