---
id: childhood_pit_dark
title: Open Day
age: 6-10
weight: 30
---
*declare
    enum pit_dark { sang, held_hand, screamed }
*enddeclare

The helmet comes down to your nose, so you see the salt mine mostly as feet. You have been told not to lick the walls. Everybody has licked the walls. They are brown, which is a swizz.

"Now then," says the man. "Who's been in the dark?"

All the hands go up.

"No, you haven't," he says, and pulls a lever.

You wait for your eyes to get used to it. They don't. You shut them and open them and can't tell which is which. You put a finger up to where your face was, and it arrives from a surprising direction. A whole coachload was here a moment ago, and it comes to you that you have only its word for it.

> Sing something
    The only song in your head is the one from the advertisement for corn plasters. It goes off down the tunnel and comes back older. By the second verse a lot of deep voices have joined in, some from a long way off, where you had not known there was anybody working.

    When the lamps come on, everyone is looking about to see who started it. So do you.
    *set: pit_dark = sang
    *effects: CHA+3, WIL-1
    *remember Sang about corn plasters in the dark of the mine
> Find a hand and hold it
    There is one just above you. It is very large, and wet, and it's shaking. You give it two squeezes, as you would a smaller child's. After a bit it gives two back.

    The lamps come on. It belongs to the Mayor. He lets go, and says to the man from the newspaper that the little ones do get frightened.
    *set: pit_dark = held_hand
    *effects: WIL+2, HAP-1
    *remember Held the Mayor's hand in the dark of the mine
> Scream, to check you are still there
    You are. It is the best scream you have ever done, and the mine has a hundred and thirty miles of tunnel to do it in. Salt patters on the helmets. The lamps come on at once.

    "They heard that in Number Nine," says the man, with respect. "If ever I'm buried, I want this one with me."

    You are taken up early, and miss the biscuit.
    *set: pit_dark = screamed
    *effects: VIT+2, CHA-2
    *remember Screamed the lamps back on in the mine
