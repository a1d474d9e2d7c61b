---
id: footpath_one_pomfret
title: Obstruction
age: 65-76
requires: obsession = footpath
weight: 60
topics: bereavement
---
*use
    footpath_manner
    obsession
*enduse

The window at 6, Sandpiper Close is shut. It has never been shut. {if footpath_manner = slippers}For years it has been on the latch, with your slippers warming underneath, and both Pomfrets sitting up in bed with the year's news ready.{elseif footpath_manner = boots}Even in the worst years they left it open, so as to be sitting up in bed, hating you, when you came through.{else}The bungalow slid on to the line years ago, and the Pomfrets have always met it by staying in bed and looking the other way while you cross the carpet.{endif}

You get it up with your map-reading penknife. The curtains are drawn. There is only one shape in the bed, and it has a beard.

"She went in September," says Mr Pomfret. "I didn't know who to tell. I've only got you down as 'the path'."

He has been living in here, by the look of it, on cream crackers. Her clothes are out of the wardrobe and heaped on the floor, where he got as far as that and stopped. They are right across the line. It's ten to three, and you have the supermarket still to do.

> Step over them, and come back tomorrow by the front door
    You have never seen the rest of the bungalow. There is a hall. He doesn't know where to put you, and in the end you both go and sit in the bedroom, where it feels natural.

    You do the clothes together, over a fortnight. He keeps a green dress. He says he never cared for it, and hangs it on the outside of the wardrobe, where you will have to move it every year.
    *effects: HAP+2, VIT-1, WIL-1
> Tell him he is obstructing a highway
    You quote the section. You say he has twenty-eight days.

    *if random(20) + WIL >= 58
        He rises out of the crumbs like something being launched. He says that he has put up with this for half his life and he will see you in the House of Lords. By New Year he has shaved, instructed a solicitor, and joined a residents' association with a number of widows in it.
        *effects: WIL+2, HAP+1, CHA-1
    *else
        "Yes," he says. "I expect I am. Sorry." He gets out of bed and starts picking up cardigans, one at a time, and putting them down slightly to the left.

        You miss the light. You do the rest by torch, after you have made him an omelette.
        *effects: HAP-3, VIT-1
    *endif
> Ask if he has ever seen where it goes
    He hasn't. It has not occurred to him that it goes on, on the other side of the meter.

    He comes in his dressing gown and her wellingtons. You hand him through the hatch, and over the supermarket's frozen peas. At the end he stands in the dent where the well was and looks at the bedstead.

    "Is this it?" he says. "All those years?" You say it is. "She thought it must be somewhere lovely," says Mr Pomfret. "She used to lie there after you'd gone, describing it."

    You ask him what she said, and he tells you, pointing out where the waterfall would be.
    *effects: HAP+2, VIT-2
    *remember Took a widower to see where Footpath 19 goes
