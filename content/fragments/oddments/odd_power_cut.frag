---
id: odd_power_cut
title: Between Floors
age: 22-36
kind: milestone
requires: pit_dark = sang || pit_dark = held_hand || pit_dark = screamed
requires: chance(15) || age = 36
---
*use
    job
    pit_dark
*enduse

The lift at the Co-op stops, and the light goes out. Somebody says that it's pitch dark. It isn't. You met the real thing as a child, on the mine's open day{if job = miner}, and now work next door to it{endif}. But a man in the corner has started breathing like a saw.

> Do what you did down the mine
    {if pit_dark = sang}You give them the corn plasters. By the second verse he is taking the low part.{elseif pit_dark = held_hand}You find his hand and give it two squeezes. It worked on a mayor. When the light comes on you are both studying the notice about the maximum load.{else}You scream. It has matured. They hear it in Carpets, and you're out in four minutes, though the man has to be given brandy.{endif}
    *effects: CHA+1, VIT-1
> Tell him that this is nothing
    You describe real dark to him, in some detail. It doesn't help, but he is very glad to get away from you, and takes the stairs for life.
    *effects: INT+1, CHA-1
