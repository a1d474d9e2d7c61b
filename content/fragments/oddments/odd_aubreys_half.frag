---
id: odd_aubreys_half
title: The Other Half
age: 70-86
requires: nans_tin = kept_quiet || nans_tin = told
weight: 20
---
*use
    nans_tin
*enduse

A woman in Hastings has been clearing her grandfather's loft, and has traced you through the chapel records. He was called Aubrey{if played:odd_aubrey}; you met him once, in a rug{endif}. She thinks these must be from a relation of yours, and she is afraid she read one.

You were about as high as the mangle when you saw Nan Tibb put that toffee tin behind the brick. {if nans_tin = kept_quiet}You never told the family, and now there is hardly any family to tell.{else}You told, at tea, and you can still hear the sound of nobody passing the bread.{endif} It had not occurred to you, in all this time, that letters go both ways.

There are a hundred and six, in pencil, on the backs of salt bags. You open the top one, braced for passion.

_Aubrey. Yours to hand. A man who writes poetry will be found in a ditch. I have a cold. Do not come._

_Aubrey. I said do not come. You looked thin. Them that stand under windows get what's in the jug._

_Aubrey. Stan's chest is bad again. He has no conversation and I sit up all night for it. Wear the vest._

They go on for thirty years{if played:odd_aubrey}, and never once mention Canada{endif}. Near the bottom of the box there is one with your name in it.

> Read it
    *if nans_tin = kept_quiet
        _Aubrey. The youngest saw me at the brick and has said nothing for a month. I have been waiting to be asked for money. I think it is just decency. I don't know where it gets it from. I should like you to have seen this one._

        She never gave you so much as a look. She cheated you at whist that same winter.
        *effects: HAP+3, WIL-1
    *else
        _Aubrey. The youngest has blabbed and the whole house knows. I have had to be very terrible. But I will tell you that I have heard your name said out loud in my own kitchen, six or seven times, and I never thought I should. I have put a penny in its shoe._

        You remember the penny. You thought it was a threat.
        *effects: HAP+2
    *endif
    *remember Read Nan Tibb's side of it
> Put it behind a brick
    The wash-house is long gone, so you have to loosen one of your own. It takes most of a day, with a skewer. The box won't go in, and you have to buy a tin of toffees and eat them.

    As you are pushing the brick home you notice a small child on the other side of the fence, watching.
    *effects: WIL+2, HAP+1
