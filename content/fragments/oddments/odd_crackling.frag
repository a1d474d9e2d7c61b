---
id: odd_crackling
title: Soft Diet
age: 90+
weight: 15
---
*use
    born, wrong_change, bargain, money
*enduse
*declare
    local place butchers { name: Hulme's }
    local flag butcher_remembers_you = chance(50)
    local enum crackling { ordered, fetched }
*enddeclare

Since the swallowing assessment, everything you eat has been beige and piped into the shape of what it was. Today's is a chop. It has a piped bone.

You want crackling. You have wanted it since Easter, with a force that you last felt about a person. It could kill you; there's a leaflet. {butchers} does it hot on Fridays, six hundred yards away.

> Corrupt the window cleaner
    *set: crackling = ordered
    He wants to know if it's allowed. You say {if wrong_change = spent}that you once ate the change from a five-pound note and were never caught{elseif bargain = broke}that you have cheated God over biscuits and are not going to be stopped by a dietitian{else}that it is for the birds{endif}. {if money >= 7}He names a figure, and you don't even haggle.{else}It costs you a good umbrella.{endif} On Friday it comes up the ladder in a chamois leather, tasting slightly of windows.
    *effects: HAP+2, CHA-1
> Go yourself
    *set: crackling = fetched
    You set out at nine, with the frame, and rest at each lamp post like a dog. {if butcher_remembers_you}"We heard you'd died," says the butcher, and won't take anything.{else}The butcher is a child of fifty, who asks if somebody is with you. You say that they're parking.{endif}
    *effects: HAP+3, VIT-2

You have four teeth, of which two meet. It takes most of the afternoon. The salt goes in first, and then the fat lets go{if born = chippy}, and you are under the counter at the Aphrodite with a bag of scraps{endif}, and when it finally cracks you hear it in your knees.

At tea there is a piped haddock. You say that you couldn't manage another thing.
*remember Had crackling, against advice
