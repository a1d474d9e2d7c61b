---
id: drink_quiz
title: The Window
age: 24-33
requires: played:drink_level
weight: 80
topics: addiction
---
*use
    drinking, schooling
    place pub
    partner
*enduse
*declare
    flag drink_champion
*enddeclare

Hetty Sproston has been keeping figures. She captains the quiz team at {pub}, with her husband Col, who does sport and carries the pencils, and she has drawn you a graph.

{if drinking = dry}It is based on the one night somebody put something in your tomato juice. {endif}Sober, you know what anyone knows. After two levellers you know the kings of Scotland. Between the fourth and the sixth there is a period of about half an hour, which Hetty calls the Window, when you know _everything_: things off the backs of matchboxes, things said on the radio while you were being born. {if schooling = truant}Nobody can account for it, as you were never at school.{endif} After the seventh you know only that nobody here has ever really liked you.

Tonight is the county final, against four geography teachers. The scores are level, and there has been a delay with the microphone. {if drinking = dry}You have had nothing, and been no use. Col has bought a tray of four, just in case, and is ashamed of it.{elseif drinking = heavy}You have had six, timed to the minute, and can feel the sash coming down.{else}It is a Monday, and you have already had the three that the beer mat allows on Fridays. There is another by your hand.{endif}

"Only if you want to, love," says Hetty, not looking at it.

*if partner = tadek
    Tadek is by the door with your coat over his arm. He has never said a word about it. He has only started leaving the landing light on, and a bucket, with a folded towel.
*elseif partner = bernie
    Bernie is at the next table. She has never in her life wanted anyone of hers to lose, and she is looking at the glass, and you can see her trying to.
*elseif partner = lal
    There was a note in your crisps. _I like you before the second one. I don't need the kings of Scotland._
*endif

> Drink up
    "What," says the microphone, "is the name for the dent in the bottom of a wine bottle?"
    *if random(20) + INT >= 56
        "The punt," you say, and give it in French and Portuguese.

        They carry you round the car park. Your name goes on a shield, and from now on there is a stool that other people get off when you come in. You need never buy your own again. It is the kindest thing a town could do, and it takes years off you.
        *set: drink_champion
        *effects: CHA+3, HAP+3, VIT-3, WIL-2
        *remember Won the county quiz, on the rum
    *else
        You stand up. You say that you will tell them what the dent is. You tell the geography teachers what is the matter with them, individually, and then you turn to Col.

        He comes round next day with your other shoe. "You weren't yourself," he says. It had felt exactly like yourself.
        *effects: CHA-3, HAP-2, VIT-2
    *endif
    *if drinking != heavy
        *set: drinking = heavy
    *endif
> Push it away and answer as you are
    "What," says the microphone, "is the name for the dent in the bottom of a wine bottle?"
    *if random(20) + INT >= 63
        It comes from a long way off, on foot. "Punt," you say. It is just a thing you know. You win the shield, and stand holding it in the noise, like someone minding it for a friend.
        *set: drink_champion
        *effects: INT+2, WIL+2
        *remember Won the county quiz
    *else
        You can feel the exact place where it would be. "The dimple," you say.

        Hetty says it's only a game, and folds up the graph very small. Col drinks the spare himself, to save waste, and has to be taken home.
        *effects: WIL+3, HAP-2
    *endif
