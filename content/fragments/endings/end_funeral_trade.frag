---
id: end_funeral_trade
title: Trade Price
kind: ending
age: 30+
weight: 30
requires: job = undertaker
requires: home != almshouse
---
*use
    home
    job, retired, funeral_course, funeral_firm, funeral_blind, funeral_prosser, dead_man, faith, widowed
*enduse

You know the signs, so you have had a bath and a light lunch, and come downstairs. It is the stairs that make the work. You've taken the door of the front room off its hinges, and moved the car.

{if !retired}There are two in the book for Thursday, and you ring round and get them covered.{else}You ring the office and ask, in a general way, how they're fixed for Thursday.{endif} {if funeral_firm = sold}You are entitled to the Silver, as staff, and have left a note saying what they can do with it.{else}The box has been in the loft for some time, with the Christmas decorations in it.{endif} Then you write a label, with both names and the date of birth{if funeral_prosser = told || funeral_prosser = swapped || funeral_prosser = let_lie} and the words NOT PROSSER{endif}, and tie it on yourself.

{if faith = devout}You believe you're going somewhere, and professionally you know it.{else}People have often asked if you think we go anywhere, and you have always been able to say yes, about a foot a year.{endif} {if funeral_course = family}The course is laid off on the blind. Sixty years, and then alongside{if widowed}, on the side you always slept{endif}.{elseif funeral_course = prosser}You have an appointment under the holly in about thirty years, and have been thinking what to say.{elseif funeral_course = unplotted}All you have been told is that there will be Methodists.{elseif funeral_blind = shown}At least they'll know where to bring the flowers.{else}They will bring flowers to the stone for years, and whoever is passing will be welcome to them.{endif}

You lie down on the settee, straight, with your chin on a rolled towel. {if dead_man = looked}At the last moment you take off your glasses, breathe on them, rub them on your jumper and put them back.{else}You fold your hands, left over right, and then think that looks smug and do them the other way.{endif}

Nothing happens for three days. You have to get up and put the door back on, because of the draught, and it's doing that which kills you, at the top of a stepladder, wedged behind the piano, with your mouth full of screws. It takes four men most of a morning.
*die A heart attack, in the most awkward corner of the house
