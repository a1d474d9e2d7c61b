---
id: dad_pressures
title: Messages
age: 21-28
weight: 60
requires: !father_gone && !mother_gone && (born = brunlows || born = chippy || born = prefab)
---
*use
    born, mother_gone, father_gone
    character mother
    character father
*enduse

You have had a bad month, of a kind that you have not told anybody about, and have stopped picking up the telephone. The machine has four messages on it.

_Beep._ "It's your father. It's {father}. It's Tuesday. I was passing your bicycle and it looked a bit soft at the back. That's all. Len {you.family}."

_Beep._ "Dad again. I've put some in. You want fifty in the back and forty-five in the front. I noticed your curtains were shut, so I didn't knock. They're a good curtain."

_Beep._ "It's only to say they're giving frost. (_What?_) Your mother says are you eating. (_I'm not saying that, Maureen._) She says that Gail had a spell like this and it was her glands. I had one myself, as it goes, when I was about your age. I stopped in bed from the Whit to the August. I don't think I've ever, so that's, anyway. It went off. I've done the front as well now."

_Beep._ There is no talking on this one. It is the call box at the end of your road; you can hear the same dog on the tape and through the wall. It goes on until the money runs out.

You move the curtain an inch. He is down there now, by the railings, with his pump. He has let the back tyre down, so as to have something to do to it.

> Go down, as you are
    *effects: HAP+3, WIL+1, CHA-1
    He does not look at the dressing gown.

    "Put your thumb on that," he says, and you put your thumb on the valve, and the two of you stay there, crouched on the pavement, for a good deal longer than the job requires. At one point he rests his hand on top of your head, as if to help himself up, and then doesn't get up.
    *remember Was got out of bed by Dad, with a bicycle pump
> Ring home, knowing that he is out, and leave a message
    *effects: HAP+1, INT-1, CHA+1
    You tell {mother} to tell him that it is riding much better.

    "He'll be pleased," she says. "Oh, and he's not slept since a week last Sunday, so if you could be seen buying a loaf."

    You get dressed, and are seen buying a loaf. It is the first thing you have done, and after it there turns out to be a second.
> Stay where you are, for now
    *effects: HAP-2, WIL-1, VIT-1
    You can't, yet. It goes off in its own time, as he said it would, about the end of February.

    When you finally wheel the bicycle out it has new brake blocks, a new chain, a new saddle and, you gradually realise, a new frame. The bell is yours.
