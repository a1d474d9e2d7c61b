---
id: gooseberry_great_day
title: The Last Saturday in July
age: 61-72
requires: obsession = gooseberry
weight: 90
topics: bereavement
---
*use
    gooseberry_best
    gooseberry_hedley
    gooseberry_name
    obsession
*enduse

*declare
    enum gooseberry_choice { show, bedside, both }
*enddeclare

You have known since June. You have told nobody, and have been walking about like someone carrying a full basin. The berry hangs on the north side of {if gooseberry_name = maureen}the old Maureen{elseif gooseberry_name = second_best}the original Crimp's Second Best{elseif gooseberry_name = good_enough}the first Good Enough{else}a bush you had been meaning to dig up{endif}, in a sling made from a bra, and last night on the kitchen scales it went thirty-nine pennyweights and a bit. The record is thirty-eight. It has stood for longer than you have been growing.

It is picked, boxed and sealed. The skin is so tight that you can see the pips thinking. It will not last until tomorrow. Rule 4 says that the grower shall present in person, at seven.

At ten to six the telephone goes. It is a nurse at the hospice, out on the Chester road. She has a Mr Hedley Crimp with her, and it is going to be this evening, and he has put you down as his next of kin.

You say there must be some mistake, you are his rival.

"There isn't a box for that," she says.

> Go to the show; he of all people would
    Thirty-nine pennyweights, seven grains. The chairman has it checked twice. Then the whole Society stands, in instalments, and they bring the last record-holder's chair out from the wall and dust it.

    You ring the hospice from the landing at five to eight. The nurse says it was about twenty past seven. She says he kept asking the time, and at seven he said, "They'll be on the yellows," and seemed quite content. She asks if it was good news, and you tell her the figure, and she says, "Is that a lot?"
    *set: gooseberry_choice = show, gooseberry_best = 39
    *effects: HAP-2, WIL+3
    *remember Grew the heaviest gooseberry ever weighed
> Go to Hedley, and take the box
    *set: gooseberry_choice = bedside
    There is hardly anything of him but length. You break the seal, which disqualifies it, and put it in his hand.

    He shuts his eyes. The hand goes down a quarter of an inch, and up.

    "Thirty-nine," he says. "And seven grains. Oh, you bugger." {if gooseberry_hedley = exposed}Then: "I shall want the water test." You fetch his tooth glass, and hold it up to the light for him, and nothing comes out at all.{elseif gooseberry_hedley = copied}Then: "Did you?" You say no, not for years. "No," he says. "Nor me. It spoils it."{elseif gooseberry_hedley = spared}Then: "You never said, about the shed." You say, what shed? He nods.{else}Then: "What manure?" You tell him, at last.{endif}

    He won't give it back. It bursts at about half past nine, and by then there is only you to mind.
    *effects: HAP+2, WIL-3
    *remember Gave up the gooseberry record to sit with Hedley Crimp
> Try to bring the show to Hedley
    *if random(20) + CHA >= 61
        Rule 4 says in person and at seven. You point out that it doesn't say where. Fifteen growers, the scales and the feather go out along the Chester road in four cars at twelve miles an hour.

        They weigh on the bed table, with the oxygen turned off for the draught, at his own insistence. He reads the pan himself. He reads it a grain low, and you let it stand.
        *set: gooseberry_choice = both, gooseberry_best = 39
        *effects: HAP+3, VIT-2
        *remember Broke the gooseberry record at Hedley Crimp's bedside
    *else
        *set: gooseberry_choice = bedside
        The committee goes into the question. At twenty to seven they are on whether a hospice is licensed premises, and you pick up the box and run for the bus.

        It bursts on the ring road, at the second hump. You get there with a few minutes in hand and a wet lap. "How big?" says Hedley. You show him with your finger and thumb. "They always are," he says.
        *effects: HAP-4, VIT-1
    *endif
