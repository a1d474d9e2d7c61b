---
id: legacy_perseverance
title: In the Reeds
age: 46-58
weight: 150
requires: born = boat
---
*use
    born, money, children, egg_baby, birth_temper
    legacy_kept
*enduse

A man counting warblers has put his foot through something in the old Wincham arm, and the something had your surname on it.

You go out in borrowed waders. The family sold the _Perseverance II_ when the carrying finished, to a quantity surveyor, and you had always pictured her somewhere on the Thames with geraniums. She is lying in four feet of mud with a willow growing out of the hold. The cabin doors open at the second kick.

It is so small. Four of you lived in here, and had arguments, and stormed off.

The bed cupboard has a coot in it. The knife drawer, where you spent your first six months, still runs. And on the shelf above the stove, where the surveyor never had the nerve to touch it, is the water can, with its roses gone brown and its castle with eight windows{if birth_temper = grabber}, one of them in the sky{endif}.

You pick it up, and it hisses. There is a duck inside, sitting on seven eggs.

The warbler man says that the dredger is coming on the first of the month to clear the arm for a marina. He says it with his eyes on the horizon. He adds that they would have to stop, of course, if anybody had seen something rare.

> Raise her
    *if random(20) + WIL >= 58
        *effects: HAP+4, VIT-2
        It takes two pumps, sixty oil drums and every favour you have. On the last evening, with the dredger already at the bridge, she lets go of the bottom with a long, rude noise and stands up, willow and all.

        You keep the willow. She is never fit to go anywhere, but some nights you walk down and lie in the cupboard with your knees bent, and there on the ceiling is the light off the water, wobbling, just where you left it.
        *remember Raised the boat {you.they} {you.was|were} born on
    *else
        *effects: INT-2, VIT-2
        The front half comes up.

        You stand on the bank, with the rope in your hands, and it comes to you that this is probably what happened to the first _Perseverance_. You have the fore end stood upright in your yard, with a seat in it, and the can goes on a hook inside.
        *remember Raised half of the boat {you.they} {you.was|were} born on
    *endif
    *set: legacy_kept, money -= 1
> Wait for the eggs, and take the can
    *effects: HAP+2, WIL-1
    {if egg_baby = hatched}You brought one of these off yourself, as a child, in a sock, and you know to the day what they need.{elseif egg_baby = dropped}You were given one of these to mind as a child, and it ended on the floor. You have owed the species something ever since.{else}You come every evening with a flask.{endif} When the dredger arrives you are sitting on the cabin roof, and you go on sitting there for two days, until seven ducklings have come out of the can, one after another, like a trick.

    Then you let the men get on. At home you find the small brush{if children} and put in a window for Josie, who was born ashore, but who is going to check{else}. There is nobody to put in a window for, so you do a duck{endif}.
    *set: legacy_kept
    *remember Saved the water can, and seven ducks
> Agree that he has seen something rare
    *effects: CHA+1, VIT+1, WIL-1
    It is a Savi's warbler. You both heard it distinctly. The marina goes to Middlewich, and the arm is declared a site of special interest, which nobody may disturb.

    You put the can back on its shelf, duck and all, and shut the doors. She is going down at about an inch a year, in her own time, with everything put away.
    *remember Left the old boat to the reeds
