---
id: gooseberry_flavour
title: Not Known
age: 77-88
requires: obsession = gooseberry
weight: 60
---
*use
    home
    gooseberry_best
    gooseberry_choice
    gooseberry_name
    obsession
    pip
*enduse

There is a child in your fruit cage. {if home = almshouse}You have kept the allotment on, whatever the warden says, and this is about six and belongs to the next plot,{else}It is about six, and belongs to the new people,{endif} and it has got in through a hole that you had thought would only admit a blackbird. You can't get at it. You are on two sticks, and by the time you have undone the padlock it will be seven.

It has eaten this year's entire entry but one.

"They're nice," it says. "Why've they got little hammocks?"

You explain that show gooseberries aren't for eating. You explain about pennyweights. You say that you have been growing them since before its grandmother was born, that your best in the book is {gooseberry_best.words}{if gooseberry_choice = bedside}, and that there was one once that never got in the book{endif}.

"Which sort tastes best?"

You open your mouth. You have had them in a crumble, of course, at other people's houses, the small green shop kind. But your own have always gone to the show, and then into the Society's bucket.

The child picks the last one, which you had been hoping might go thirty, and pushes it through the netting at you.

> Eat it
    It is warm. The hairs are like kissing an uncle. Then the skin goes, and it is muscat grapes, and apricot, and something like the smell of a struck match, and it runs down inside your cuff to the elbow.

    You work it out, standing there. Allowing for bad years, you have put about four thousand of these in a bucket.

    "Are you crying?" says the child.

    You tell it to go and see if it has missed any.
    *effects: HAP+3, WIL-3
    *remember Tasted one of the gooseberries, at last
> Box it; the show is on Saturday
    It has been handled, and it's four days early, and it makes twenty-six. There are five growers left, so that is third.

    You sit with the others afterwards, not talking, with the windows shut. Somebody says he's heard they're quite palatable. Somebody else says you hear all sorts.
    *effects: WIL+2, HAP-1
> Fetch the secateurs and a wet sock
    It takes you a quarter of an hour, and to your surprise the child waits. You cut nine inches of good brown wood{if gooseberry_name = maureen} off Maureen{endif}.

    "North wall," you say. "No lime. Don't praise it." {if pip = planted || pip = swapped}You hear old Mr Lomas's voice come out of you, and nearly add that it can't have the ball.{else}It asks what it should do if the twig is good. You say it is to look out of the window.{endif}

    It goes off down the path, whipping the heads off your marigolds with the work of your life. At the gate it stops and has a closer look at the buds.
    *effects: HAP+2, VIT-2
    *remember Passed on a gooseberry cutting, in a wet sock
