---
id: animal_veterans
title: The Veterans' Dash
age: 39-54
requires: pet = dog && age - animal_dog_at >= 2
weight: 110
---
*use
    pet, animal_dog_at, animal_dog_ran, money
*enduse

On Jacking Day there is a race for retired greyhounds, a hundred yards across the recreation ground after a rag on a bicycle wheel. Somebody has entered Prompt Payment as a joke. A man with a satchel is offering sixty-six to one, and has drawn a little face next to it.

But you know something that he does not. Last Tuesday, three streets away, a woman dropped a half of best butter, and you were holding the lead. You still cannot lift that arm above the shoulder.

She has never been slow. She has just never seen the point of a hare.

The finishing line is next to the Mothers' Union tea tent. You have a week's housekeeping in one pocket, and in the other, softening, eight ounces of slightly salted.

> Place the bet, and go and stand at the finish
    *set: animal_dog_ran
    You take off the wrapper just as the flag drops.
    *if random(20) + VIT >= 57
        People who were there say that she did not appear to run. She was at one end and then there was a long grey line. You get the butter up and away from your body, like a grenade, and she takes it at head height and carries on through the tent.

        The stewards can find nothing about dairy produce in the rules. There is a cup. She is sick in it.
        *set: money += 2
        *effects: HAP+3, WIL-2, VIT-1
        *remember Won the Veterans' Dash at sixty-six to one, with butter
    *else
        It has melted into the lining. You are still trying to get it out of your pocket when sixty pounds of greyhound arrives there at forty miles an hour.

        You are standing a yard on the wrong side of the line. She stops to eat your jacket, and the other five go by. The St John Ambulance have never had a cracked rib that smelled so nice.
        *set: money -= 1
        *effects: VIT-4, HAP-1
        *remember Was run over by a greyhound
    *endif
> Let her run it her own way
    *set: animal_dog_ran
    The flag drops. Five dogs go. Prompt Payment watches them with mild concern, like someone seeing an ambulance pass, and then walks over to the man with the satchel and leans on him until he sits down.

    She is given a rosette, for taking part, though she didn't. You have the butter on a scone.
    *effects: HAP+1, WIL+1
> Scratch her
    She has heard the bicycle wheel, and has started to shake in a way you have not seen since the post office. Forty-one times she was put in a box and shouted at.

    You tell the steward that she has a prior engagement, and carry her home through the crowds, with her legs sticking out in front like a set of bagpipes. You both lie on the settee. You let her have the eight ounces, and open the windows.
    *effects: HAP+1, VIT-1, CHA-1
