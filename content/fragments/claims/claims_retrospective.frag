---
id: claims_retrospective
title: Untitled (Chimney Breast)
age: 74-88
weight: 100
requires: job = assessor && played:claims_widow
---
*use
    job, claims_painted, claims_spoke, money
*enduse

A gallery in Manchester has sent a taxi for you. Mrs Pargeter, who once painted a crack on her wall and tried to claim for it, has been dead for decades and is having a moment.

It seems she went on. She did damp for the whole terrace. She did dry rot, a burst pipe, and for one family a complete missing gable. They have seven of her walls here, sawn out and lit from below, and the curator, who has one earring and a cold, says that you are the only critic who saw the early work in its setting.

{if claims_painted = made_good}"This is all that survives of the first," he says. It is a piece of plaster with a woodlouse on it. "Some vandal."{elseif claims_painted = refused}Your report is in a case by itself. _No movement found._ It is the title of the exhibition.{else}Your report is in a case by itself, passing the thing as genuine. "She completely fooled you," he says happily.{endif}{if claims_spoke} He has read what you said at the Inquiry, and feels you can be trusted.{endif}

He wants you to authenticate the last piece, the masterpiece, bought for more than the terrace cost. You get out your old gauge, for the photographer, and hold it to the paint.

It goes in.

> Tell him it's a real crack
    "It can't be. It has such _intelligence_."

    You show him, with your finger. He sits down on an exhibit. You rate it, from habit, and tell him he'd have been entitled to a new wall.
    *effects: WIL+2, HAP+1, CHA-2
    *remember Found a real crack in an art gallery
> Say it is the best thing she ever did
    *set: money += 1
    There is a fee, and a glass of something. You keep your thumb over the place until the photographer has gone.

    You go back in the spring, on your bus pass. It has grown four inches, and they have changed the label to say that she intended this.
    *effects: HAP+3, WIL-2
