---
id: end_house_sunday
title: Vacant Possession
kind: ending
age: 35+
requires: played:house_viewing && home != almshouse && (home = plumb_house || !house_bought)
weight: 30
---
*use
    house_bought
    home, house_course, house_door, house_gandy, wall_name, married, children, child_gone
    place house
*enduse

It is a Sunday, and you are crossing the hall of {house}{if home != plumb_house}, having looked in from habit{endif}, when the floor tilts. You think: at last. Then you see that the coats are still hanging straight, and that it is only you.

You go down by stages and end up with your cheek on the tiles. One side of you has been switched off at the mains. It is not a bad floor to be on. {if house_door = open}People used to come from streets away to lie here.{elseif house_door = paid}You used to charge for this.{else}You never tried it before, and you see now that you should have.{endif} From here you can see under the hall stand, where there is {if house_gandy}one of Mrs Gandy's jelly moulds, the rabbit{else}a glove you accused somebody of taking{endif}.

*if house_course = stopped
    There is no thud. You did that. A button has come off your coat, and you watch it roll away to the north-east corner, the same as it would for anybody.
*elseif house_course = confessed
    Somebody from the committee will be in at six, to read the dials. You are sorry that it will be young Mrs Dhillon, who is expecting, and you try to arrange your face.
*elseif house_course = pumping
    The cupboard is about four feet away. You have not done the lever. You go on not doing it all afternoon, while the light moves down the stairs, and it is much easier than you always supposed. At midnight there is a thud, and then there isn't. All along Ebenezer Street, people turn over in their sleep.
*else
    A long way under the tiles something goes _thud_, and after a time does it again. You have always meant to find out what that was.
*endif

{if wall_name = curse}You have the feeling that you have left something on. You know whose fault that is, and let it burn.{elseif wall_name = name}Upstairs, under the paper, it says that you live here, and it will go on saying so.{endif} {if married && home = plumb_house}You will be found by someone calling out, from the door, that they have only been able to get the small loaf.{elseif married}At home it will be a good while before anyone thinks of looking here.{elseif children && !child_gone}Josie will ring at seven, and at five past, and then get her coat.{else}The hall light is on, and on the third night somebody will wonder why.{endif}

The undertaker's men remark that they have never had one so straight.
*die A stroke, in the hall of Plumb House
