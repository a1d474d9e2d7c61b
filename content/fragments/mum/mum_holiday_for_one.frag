---
id: mum_holiday_for_one
title: A Fortnight for One
age: 21-30
weight: 100
requires: !mother_gone && (born = brunlows || born = chippy || born = prefab)
---
*use
    born, mother_gone, father_gone
    character mother
    character father
*enduse

*declare
    enum mum_away { fetched, covered, waited }
*enddeclare

In thirty years {mother} has won a barometer, a canoe paddle, a year's supply of budgerigar grit and a lesson on the Hawaiian guitar. Then she completes the sentence _I always choose Dimmock's Custard because_ with the words _life has lumps enough_, and wins a fortnight in the Isle of Man, for one.

That was in April. It is now July.

The postcards come on Mondays. _Weather mixed. Have seen the big wheel. Oh, and am stopping on a bit._ Then: _Weather mixed. Have moved to a room with a table._ Then only: _Please send my other glasses and 200 envelopes._

{if born = brunlows}At Halite Lodge the post is going unsigned and the directors have started ringing you.{elseif born = chippy}At the Aphrodite the queue has noticed, and asks after her with its head on one side.{else}At the prefab a letter has come from the Board, and for the first time in your life nobody has run down the path to meet it.{endif} {if !father_gone}{father} has rehung every door she might come in by. He has looked up the sailings, and written out her best route from the dock, and he keeps it in his top pocket.{else}With Dad gone there is nobody to say whether this is normal.{endif}

"It's a man," says Gail. "I'm only saying. Somebody should go, and I went for the Christmas tree."

> Go and fetch her
    *effects: WIL+2, HAP-2, VIT-1
    You are sick for four hours and find her in a boarding house in Port Erin. She comes down to the hall, pulling a door shut behind her. She has ink on her lip and looks ten years younger. There is no man, unless he is in one of the mailbags on the stairs.

    "Am I needed?" she says.

    You have prepared a speech, but it comes down to yes.

    "Only I'd got to the M's," says Mum. She goes up for her coat. On the boat she sits facing backwards, and you do not ask, and she buys you a barley sugar.
    *set: mum_away = fetched
    *remember Fetched Mum home from the Isle of Man
> Send the envelopes, and tell everyone she is nursing a cousin
    *effects: CHA+2, WIL-1, VIT-1
    The cousin is called Winnie. You give her a hip, and when that wears thin, complications. People stop you in the street with calf's-foot jelly. By September you are so worn out with Winnie that you let her go peacefully in her sleep, and get a mantelpiece of cards.

    Mum comes home in October with a callus on her middle finger.

    "I'm sorry for your loss," says the woman next door.

    "Thank you," says Mum, without a flicker. "It was a release."
    *set: mum_away = covered
    *remember Invented a cousin so that Mum could stay away
> Send the glasses and wait
    *effects: HAP+1, WIL-1, VIT+1
    You go round twice a week and do what she did, as far as you can discover what that was. It turns out that the clocks need winding, and that the towels do not go back to the cupboard by themselves, and that there is an old man in Pump Street who has been getting a dinner.

    She walks in one teatime in October, and runs a finger along the shelf.

    "Did you have a nice time?" you say.

    "It wasn't that sort of holiday," says Mum.
    *set: mum_away = waited
