---
id: lodger_again
title: The Same Suitcase
age: 58-66
weight: 70
requires: lodger_came
---
*use
    lodger_came
    lodger_chair
    character kwabena
*enduse

He has been back between contracts, and after a dam, and once for no reason from Heathrow, when he was meant to be changing planes. It is always for a fortnight. But {kwabena}, your old lodger, has always rung first, and it has never before been five in the morning.

He is going grey over the ears. He has a good overcoat now, and the same suitcase. He says that he happened to be passing, from Toronto.

He goes up to the back room and stays there for nine days. You leave things outside the door with pepper on them. On the tenth you find him in the yard, in your dressing gown, pushing a knitting needle into the flower bed and looking at it.

"Three years ago I signed for an embankment," he says. "I was in a hurry, it was my daughter's birthday. I took another man's figures. Nobody was under it, Prof, it went on a Sunday. Only a shed and some goats. But I have stopped being able to sign things. I could not sign for a parcel. My wife has been very patient, and now she is being patient at her sister's."

He pulls out the needle and wipes it. "I thought I would stay here, if it's convenient. I could get something in a shop."

> Tell him the room is his for as long as he likes
    It is a year and a half. He gets something in the shoe shop, and is loved there. You have somebody to shout to when there is a good bird in the yard, and you know perfectly well that you are not hurrying him, and why.

    In the end it is his daughter who comes, aged ten, by herself, with a label on. She looks round the little room and then at you. "So this is where you keep him," she says.

    You wash the sheets the same day, so as not to be tempted to leave them.
    *effects: HAP+2, WIL-3
    *remember Kept Kwabena eighteen months, and knew better
> Tell him it's a fortnight, and he has four days left
    He looks as if you had hit him with the spade. You go indoors and hold on to the draining board.

    *if random(20) + WIL >= 58
        On the last morning you put the rent book in front of him, and a pen, and say that he is not leaving without signing for the towels. It takes him from seven until nearly nine. You do not look up from the paper. It is upside down, but he is in no state to notice.

        He rings from Toronto, from the sister's.
        *effects: WIL+2
    *else
        He goes on the twelfth day, so as not to presume, and leaves the bed stripped. There is no card that Christmas, or the next. The third year there is a photograph of an embankment, with grass on it, and on the back, very small and shaky, his signature.
        *effects: HAP-3
    *endif
    *remember Sent Kwabena home to his wife
> Give him the professor's opinion
    *requires: lodger_chair = played_along
    You fetch the stool, and sit on it. He says, "Prof, you are not really," and you say that you have had two medals and he will kindly not interrupt.

    You find that he is guilty of the goats. You find that he is not guilty of the people who would have been there on a Monday, and has been serving their sentence, which is a kind of theft. You award the goats two years, and note that he has done three.

    He laughs until he has to sit down in the flower bed, and it turns into the other thing, and you go and see about breakfast. He flies on the Friday.
    *effects: INT+1, HAP+2
    *remember Gave judgment in the matter of the goats
