---
id: end_lodger_notice
title: Notice to Quit
age: 58+
kind: ending
weight: 30
requires: lodger_came && home != almshouse
---
*use
    home
    bottle_note
    egg_baby
    lodger_came
    lodger_chair
    lodger_kin
    partner
    spare_coat
    widowed
    character kwabena
*enduse

{if lodger_kin}They ring the number in Box 14{else}You had told nobody, but the woman at the paper shop has had his number for years, under the counter{endif}, and {kwabena} comes, with the suitcase. The doctor has a word with him on the landing. You hear him ask how long, and you hear what she says, and you both start laughing, so that she comes back in to see if you are choking.

It is the first time it has ever really been a fortnight.

He does your pillows with a spirit level. He makes a soup that takes the skin off your lips, and is the only thing you can taste. In the bath, at night, he sings all four parts, and you knock on the wall when he stops. {if lodger_chair = played_along}Word has got to Kumasi, and a church there is praying for the Professor in shifts.{elseif lodger_chair = owned_up}He sits on his mother's stool, which is for chiefs, and says that he is only keeping it warm.{endif} {if partner = tadek || partner = bernie || partner = lal}He makes the other old person in the house go to bed, which you have never been able to do.{elseif widowed}He dusts the photograph without being told, and puts it back where you can see it lying down.{endif}

{if bottle_note = address}You tell him that you once sent your address to the whole world, in a sauce bottle, and had always thought that not much came of it. He says that he cannot speak for the world, but he was given it by a woman with a list.{elseif egg_baby = hatched}You tell him about the duck, which came for a week, in a sock, and waited outside the school for three years. He says that he does not see the relevance.{elseif spare_coat = gave || spare_coat = kept}You ask if he has got a coat. He says that he has had a coat for many years now, Prof, and you say that you were thinking of somebody else.{endif}

On the fourteenth evening he asks if you would consider staying on. Just until the weather improves. It seems silly, he says, to go out in that.

You tell him that you would love to, but they need the room.

*die A short illness, of exactly a fortnight
