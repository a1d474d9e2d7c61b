---
id: end_rest_of_the_century
title: Any Time Now
kind: ending
age: 95+
weight: 200
topics: dementia
---
*use
    tontine_left
    tour_joined
    rest_member
    convicted
    crook
    mayor
    grandchild
    child_gone
    children
    born
    deep_end
    coin_trick
    ran_away
*enduse

They have been sent for three times already, and have stood round the bed, and you have opened your eyes and asked who was minding the shop. People have used up their leave. You feel badly about it. It is like trying to sneeze with everyone watching.

You are {age.words}. You have outlived your doctor, your dentist, your teeth and the firm that made the replacements. {if played:odd_last_overcoat}The man who sold you your last overcoat has been dead for years.{endif} {if tontine_left = 1}You have outlived the entire infants' class, on purpose.{elseif tour_joined}You have sawn a woman in half in six counties, and the carers think it is the tablets talking.{elseif rest_member}You have seen Pickering's Rest fill and empty three times, like a bath.{endif} {if convicted}You have been to prison, and nobody alive knows.{elseif crook}You once stole a building, and have started telling people, and they say "Did you, my love?"{elseif mayor}There is something named after you, but you forget if it is a road or a bin.{endif}

{if grandchild && !child_gone}A large man called Wilf comes and holds your hand, and you like him, and have a feeling that you once dropped him.{elseif children && !child_gone}A grey-haired woman comes in the afternoons and argues with the nurses, and you think: somebody brought her up well.{else}A volunteer comes on Tuesdays and reads you the wrong book.{endif}

The recent things have gone first, as they do from a fridge. What is left is very clear. {if born = boat}There is a water can with roses on it, and the ceiling is moving with light.{elseif born = pub}There is a noise of glasses coming up through the floor, and somebody being told he has had enough.{elseif born = chippy}There is a roar as the first basket goes in.{elseif born = brunlows}There is a cold landing, and a long way down it a line of light under a door.{elseif born = prefab}There is a key on a nail, and no door, and everybody is all right.{else}There are boots by the fender, and the whole house going up a quarter of an inch at a time.{endif} {if deep_end = jumped || deep_end = climbed_down}There is a sticking plaster on the end of a board.{endif} {if coin_trick = learned || coin_trick = exposed}There is a man with a coin, and it was in his other hand the whole time.{endif} {if ran_away = bus || ran_away = turned_back}There is a tin of peaches.{endif}

Tonight there is only the night girl, doing her forms in the corner with her shoes off. She looks up and asks if you want anything. You think about it seriously.

You say you could eat a bit of toast.

She is so pleased. You hear her go off down the corridor, and the kitchen door, and the lever going down. Nobody is looking. It is the first minute you have had to yourself in weeks, and there is a lovely smell beginning.
*die Being {age.words}, while somebody was making toast
