---
id: dad_thursday
title: Seeing a Man About a Washer
age: 11-18
weight: 100
requires: !father_gone && !mother_gone && (born = jackers || born = boat || born = pub)
---
*use
    born, mother_gone, father_gone
    character mother
    character father
    birth_temper
*enduse

*declare
    enum dad_secret { helped, told, left }
*enddeclare

On Thursdays {father} goes to see a man about a washer. {if born = boat}He will work the boat eighteen hours a day to be back in town for it.{elseif born = pub}It is the only night he leaves the bar.{else}He has been under other people's houses all day, and still he goes.{endif} It has lately struck you that he has been going all your life and has never come back with a washer, and that he combs his hair first.

*if birth_temper = roarer
    You ask him about it at tea, loudly, and he says that they are a hard size to get. So you follow him, in your quietest manner. Twice he waits for you to catch up.
*elseif birth_temper = grabber
    You have been through his jacket, and found a candle end and a woman's laundry mark on a rag. So this week you are in the handcart, under the sacks. He pushes it half a mile and parks it facing the view.
*else
    You keep two lamp posts behind. He is easy to follow, since he signals at corners.
*endif

He goes up Cinder Hill, to the end house, which has a monkey puzzle and a list to the north. There is a woman's shadow on the blind. He looks up the street and down it. Then he goes in at the side gate, takes off his jacket, folds it, lies down on his back and slides under the building.

After a while there is a small iron click, and the shadow on the blind rises by the thickness of a penny.

You crouch by the air brick. He has a jack under there, and a candle in a jar, and a shelf.

"That's Miss Threlfall," he says, not turning his head. "We've never been introduced. She doesn't know I come, and she's not to. {if birth_temper = roarer}You want to get those shoes oiled.{elseif birth_temper = grabber}You've put weight on. I felt it on the hill.{else}You were too close at the chemist's.{endif}"

> Crawl in
    *effects: WIL+2, VIT-1, HAP+1
    He moves over. You lie side by side in the smell of clay with somebody's whole life a foot above your nose, and hear her cross the room and put on a record.

    "Quarter turn," he says, and puts your hand on the bar. It is astonishingly easy. It is a house, and you have moved it.

    You ask why he does it.

    "It wants doing," says Dad. You go every week after that, and it is years before he tells you anything else.
    *set: dad_secret = helped
    *remember Joined Dad under Miss Threlfall's house
> Go home and tell Mum
    *effects: HAP-1, CHA-1
    {mother} listens with her pen in the air.

    "Under," she says. "You're sure? Not in?"

    Under.

    "Twenty years I've been being big about that woman," says Mum. "I've let her go in front of me at the butcher's." She seems quite put out. When he comes home she looks at the clay on his shirt, which she has been washing out weekly on a different theory, and puts his dinner down so hard that the peas jump.

    He does not reproach you. He adjusts your bicycle, which was fine.
    *set: dad_secret = told
    *remember Told Mum where Dad went on Thursdays
> Say you were only passing
    *effects: CHA+1, WIL-1
    "Right you are," says Dad. "You'll want to go back by Gas Street. They've the road up."

    Neither of you refers to it again. But the following Thursday he stops by your chair on his way in, and puts something down on the arm of it. It is a washer.
    *set: dad_secret = left
