---
id: odd_jury_room
title: The Crown Against Pownall
age: 36-54
requires: odd_lot = 3 && !convicted
topics: crime
---
*use
    odd_lot, convicted, crook, gails_blame, wrong_change
*enduse

The accused is a Mr Pownall, who for six years has been letting himself into other people's greenhouses at night and potting things on. He has taken nothing. He has left behind, by the Crown's estimate, some four hundred pounds' worth of compost. The charge is criminal damage, in that he pinched out a magistrate's tomatoes.

It is twenty past three on a Friday. Ten of the jury want to convict, as he obviously did it and the car park goes up at four. A woman called Mrs Tabley wants to acquit, and has got out her knitting in a way that suggests a sleeve. The judge has said that he will take eleven of you.

You have been made foreman because you had a pen. {if crook}You once helped to steal a building, and it has given you a feeling for the law.{elseif gails_blame = let_her}You know what it is to watch a sentence being passed; you let Gail go down for the barometer.{elseif wrong_change = returned}You once walked back to a chip shop with the wrong change, and have been waiting ever since for a wider field.{else}You have not yet said anything except who wanted sugar.{endif}

> Ask to see the tomatoes again
    The usher brings in Exhibit C. They have been in the court's custody since June, and have done wonderfully. Somebody says that you really ought to test the evidence. Somebody else has a little twist of salt.
    *if random(20) + CHA >= 59
        By ten to four there is no case to answer, or exhibit. You stand up and say "Not guilty" with a pip on your chin.

        Mr Pownall does not thank you. He is looking past you at the rubber plant on the clerk's desk, and his fingers are moving.
        *effects: HAP+2, CHA+1, WIL-1
        *remember Led a jury that ate the evidence
    *else
        They are agreed to be the best anyone has tasted, and this is felt to show premeditation. He gets a hundred hours of community service, in the parks department, and has to be asked to stop cheering.
        *effects: HAP-1, CHA-1
    *endif
> Vote guilty, because he is
    You say that a person has a right to come down in the morning and find their own seedlings dying where they left them. It is the only speech on liberty you ever make, and it gets everyone to their cars.

    That spring you buy a geranium, and put it by the back window, with the catch off. Nobody comes.
    *effects: WIL+1, HAP-2
> Move your chair round next to Mrs Tabley
    You are sent to a hotel for the weekend, with an usher on the landing. By Sunday night nobody will pass you the gravy. The jury is discharged on Tuesday, hung, and on the steps Mrs Tabley holds the finished cardigan up against you, says, "No," and goes for her bus.
    *effects: WIL+3, CHA-2
    *remember Hung a jury
