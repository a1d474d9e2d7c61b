---
id: end_gooseberry_bucket
title: Light Rain Before Dawn
kind: ending
age: 45+
requires: obsession = gooseberry
weight: 30
---
*use
    gooseberry_best
    gooseberry_choice
    job
    married
    obsession
    pip
    widowed
*enduse

They said it would stay dry, but you smelled it at midnight and came down with the bucket and the umbrella. {if age >= 75}You have been told about this. There is a thing round your neck that you are supposed to press.{else}You have had indigestion since Tuesday, in the arm.{endif}

It is a decent berry. It won't touch your {gooseberry_best.words}{if gooseberry_choice = bedside}, still less the one that never got in the book{endif}, but it has a nice shoulder. {if pip = planted}The bush is a grandchild of the twig you put in with a dessert spoon.{elseif pip = swapped}You think, as you do most nights, about that torch.{endif}

{if gooseberry_choice = show}Four plots down, where Hedley used to sit, somebody has put decking. You tell him the figure anyway. You have told him most nights since.{elseif gooseberry_choice = bedside || gooseberry_choice = both}Four plots down, where Hedley used to sit, there is a water butt that in this light has his knees.{else}Four plots down there is another umbrella, and you would not give Hedley Crimp the satisfaction of calling out.{endif} {if married}At home your side of the bed is going cold, as it has every July of your marriage.{elseif widowed}There used to be somebody who came down about now with a flask and said you were mad.{endif}

When the pain comes, you see what is going to happen to the umbrella. There is just time. You work the handle down inside your coat, through your belt and into the top of your boot, and get your back against the shed, and lean until the drips are falling clear.

They find you at seven, wet through. The berry is bone dry. {if job = undertaker}The firm does the funeral, and has a job to straighten the arm.{endif}

Rule 4 says that the grower shall present in person. The committee meets, and on Saturday the hearse goes to the crematorium by way of the show, and waits outside with the door open.

It comes second.

*die Heart failure, on a bucket
