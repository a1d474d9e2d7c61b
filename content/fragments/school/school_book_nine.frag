---
id: school_book_nine
title: Book Nine
age: 40-52
requires: played:school_laredo && !teacher_gone
weight: 80
---
*use
    teacher_gone, school_secret, school_peg, school_voice, school_flat, school_villain, nativity, capsule
    character teacher
    partner
*enduse

*if school_secret = kept
    For the first time ever, Miss Orrell has published a book without sending you the carbons. You thought that you must have offended her, until you saw the cover.
*elseif school_secret = sold
    The girl in the bank asks if you would mind doing the thing with your thumb. She has a paperback under the counter, and calls a colleague over.
*else
    A man at the bus stop looks up from his book, looks at you, looks at the cover, and moves his wallet to another pocket.
*endif

After twenty years' silence there is a ninth western by Tex Laredo, who taught you to do up your shoes. It is called _The Coyote of Brine Creek_, and you read it standing up in the shop. The Coyote has your walk. The Coyote has your way of saying "No, you're all right" when offered something, and then taking it. {if school_peg = coat}The Coyote never takes off that long coat, even at the stove.{elseif school_peg = lied}The Coyote has a moustache, a limp and a grey horse, all of which you recall supplying.{elseif school_peg = turnip}The Coyote shoots a preacher in chapter two and is seen, that night, patting a turnip.{endif} {if school_voice = posh}The Coyote has acquired an Eastern accent and cannot get it off.{elseif school_voice = both}The Coyote has one voice for the bank and another for the bunkhouse.{elseif school_voice = own}The Coyote has been jailed a hundred times for mispronouncing Arkansas.{elseif school_flat = fed}The Coyote serves mince to the widows.{elseif school_flat = listened}The Coyote asks broken men where their wives went.{elseif school_flat = baby}The Coyote escapes a posse by handing it a baby.{endif}

*if partner = tadek
    Tadek read it in one night. "It's a good likeness," he said. "I am the horse, I think. He expects nothing and he is shot."
*elseif partner = bernie
    Bernie has been through it twice, looking for herself. "There's a _stagecoach_," she says. "It goes off a cliff. Is that meant to be funny?"
*elseif partner = lal
    Lal began it in the middle, and has been looking at you with new interest.
*endif

*if nativity = spoke || nativity = froze || nativity = improvised
    Cornered beside the empty safe, the Coyote says, "I only looked." {if nativity = froze}So you have got the line out at last, all these years after the school play.{else}You last said that in a bolster case, as Second Pillar of Salt.{endif}
*endif
*if capsule = confession
    And the crime in chapter six is, allowing for cattle, the one you wrote down as a child and put in the pickle jar, to stay buried for fifty years. She must have steamed off the lid.
*elseif capsule = insult
    And what the Coyote shouts at the townsfolk is, word for word, what you wrote to the people of the future and sealed in the pickle jar. She has corrected the spelling.
*endif

{teacher} is still over the seed merchant's. She has put out two cups.

"{if school_secret = kept}You kept my secret for thirty years and never once mentioned it, even to me. Do you know how sinister that is?{elseif school_secret = sold}I paid for you by the month. I consider that I own the rights.{else}You ruined me out of pure admiration. I have never been able to invent anything half so frightening.{endif}" She pours. "I have taught thirteen hundred children, and most of them would only do for bystanders."

> Demand that she withdraw it
    *set: school_villain = fought
    You get a solicitor, who explains that you would have to stand up in court and prove that any reasonable person would know you for the Coyote. He has read it. He thinks you would win easily.

    You settle for a slip, pasted into every copy, stating that the character is in no way based on you, with your name and street. It goes into a second printing.
    *effects: WIL+2, HAP-3, CHA-2
> Ask whether that is really what you are like
    *set: school_villain = asked
    "It is what you would be like with a horse."

    You say that you are serious. So she tells you, for a quarter of an hour, in order, with examples, as she would on a report. Some of it is a good deal nicer than you expected and one part makes your ears ring. You had thought that nobody knew you counted other people's biscuits.

    You have had three. She has seen you know it.
    *effects: INT+3, HAP-2, WIL-1
> Buy a black hat
    *set: school_villain = hat
    You sign copies at the library, scowling. A coach party comes from Stoke. Small children hiss you in the street, and you find that you can make a queue shorter just by joining it and looking at the clock.

    "Don't ham," says Miss Orrell. "The Coyote doesn't know there is anything wrong with the Coyote."
    *effects: HAP+3, CHA+1, INT-2
    *remember Was the Coyote of Brine Creek, and had the hat
