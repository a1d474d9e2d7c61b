---
id: crime_errands
title: A Parcel for Mr Tench
age: 16-20
requires: trouble_lot = 1 && !vic_gone && !sergeant_gone
weight: 100
topics: crime
---
*use
    trouble_lot, vic_gone, sergeant_gone, lookout, coin_trick, money
    character vic
*enduse
*declare
    character sergeant { name: Noreen Bligh, pronouns: she_her, role: "of the police", gone: sergeant_gone }
    enum crime_parcel { delivered, surrendered, returned }
*enddeclare

{vic} has an office over the wool shop, with a desk, a safe and a glass of milk. {if lookout = took}"My old whistler," he says. "I never forget staff."{elseif lookout = refused}"You weren't allowed, last time," he says. "I wondered if the position had eased."{else}"You've been recommended," he says, "as somebody nobody looks at."{endif}

For six Saturdays you carry things. An envelope to a bookmaker. A wreath to a man who is not dead, and who goes white and gives you an envelope. It pays better than anything legal that is open to a person with a bicycle.

The seventh thing is the size of a loaf and weighs as much as a dog. It is for a Mr Tench. You have got it as far as the swing bridge, which is open for a barge, when you notice that the person waiting beside you is a policewoman. She is very new; the hat still has its shape. She is taking the peel off an orange in one piece.

"{sergeant}," she says. "That's making your front tyre flat."

The barge is a long one.

> Say it's a cake
    *if random(20) + CHA >= 60
        You give her the aunt it is for, the aunt's operation, and the aunt's heavy hand with fruit. Bligh listens to the end.

        "Go back a bit," she says. "Which hip?"

        "Left."

        "Yes, it would be," she says, and the bridge shuts, and you ride away with your spine tingling.
        *effects: CHA+3, WIL-1
    *else
        "What sort?"

        "Iron," you say. You meant ginger.

        She nods, and writes one word in a notebook, on the first page. She has no grounds. She says she expects she'll get some eventually.
        *effects: CHA-2, HAP-1
    *endif

    Mr Tench unwraps it on his step. It is a steel roller, beautifully greased. "That's one," he says. "Tell him we'll want sixty."
    *set: crime_parcel = delivered, money += 1
    *remember Ran errands for Vic Sunday
> Make it disappear
    *requires: coin_trick = learned
    Uncle Marvo showed you on the stairs at that party, with a penny: they look where you are sorry. You gaze up the road with terrible regret. Bligh turns, and you lower the parcel by its string on to the passing cabin roof.

    You collect it at the next lock. It turns out to be a steel roller, the first of sixty. When you ride back she is still on the bridge, looking at your front tyre, which has recovered.
    *set: crime_parcel = delivered, money += 1
    *effects: INT+2, HAP+1
    *remember Vanished a parcel in front of a policewoman
> Hand it over
    She opens it on the parapet. It is a steel roller, packed in grease. There is no law against it, and she turns it over several times in case one comes to her.

    "What would he want with one roller?" she says. She gives you half the orange.

    Vic is very nice about it. "I should be sorry," he says, "if this were to become a..." and he drinks some milk. You lie awake for a week finishing the sentence.
    *set: crime_parcel = surrendered
    *effects: WIL+2, HAP-3
> Turn round and take it back to Vic
    You put it on his desk and say you think you would rather have your Saturdays.

    "Very sensible. Did she follow you?" He parts the blind. She is across the road, looking at wool. "No, that's quite all right. It's only a roller. I'm collecting them."

    He pays you for half the journey, both ways.
    *set: crime_parcel = returned
    *effects: WIL+1, CHA-1
