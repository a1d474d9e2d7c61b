---
id: birth_pub
title: Time, Please
kind: milestone
age: 0
group: birth
requires: !mother_gone && !father_gone && !sister_gone && !nan_gone
---
*use
    born, money, mother_gone, father_gone, sister_gone
    nan_gone, birth_temper
    character mother
    character father
    character sister
    character nan
    place town
    place pub
*enduse

*set: born = pub, money = 5
There is a sweepstake on your weight, and the public bar will not go home until it has been settled.

They can hear everything. {town} (you say Ollidge, or you get served last) has been sinking into its own salt workings for so long that {pub} is on its third ground floor, and the ceilings have opened like a fan. Thirty regulars have followed {mother} through the evening in respectful silence, with a murmur at the language.

{father} is the landlord. He has changed a barrel that was full, and is now taking the hinges off the flap in order to oil them.

At eight minutes to eleven there is a small, new noise. Then the stairs. {nan} comes through the door marked PRIVATE, carrying you in a bar towel, and lays you in the scales they use for the shellfish.

"Seven pounds two," she says. It is her own ticket. Her thumb is in plain view.

> Roar
    *effects: VIT+2, CHA-1
    It is so like last orders that a dozen men finish their drinks.
    *set: birth_temper = roarer
> Look round the room
    *effects: INT+1, VIT-1
    You go from face to face without blinking. A man by the dartboard says he had better be getting back to his wife.
    *set: birth_temper = watcher
> Take hold of Nan's thumb and lift
    *effects: WIL+1, INT-1
    The needle drops to six pounds thirteen. A Mr Gandy has won. "Cross your nan, end in a van," she says into your ear.
    *set: birth_temper = grabber

Your health is drunk by everyone and paid for by no one. Dad chalks it on the slate, a real one, off a roof, as big as a tea tray. It has hung behind the bar since before his time and has never been wiped. People only write smaller.

Your sister {sister}, three, has been on the stairs throughout in her dressing gown. She asks how many came for hers.

"It was a Monday, love," says Dad.

There is a knock on the ceiling. "It's to be {you}," calls Mum, through the boards. "Oh, and there's a constable coming up the yard."

You spend the next ten minutes in the dark, with thirty people, being shushed.
*remember Was born over the Spirit Level and weighed with the cockles
