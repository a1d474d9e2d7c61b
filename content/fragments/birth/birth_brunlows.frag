---
id: birth_brunlows
title: The Heir, Such As It Is
kind: milestone
age: 0
group: birth
requires: !mother_gone && !father_gone && !sister_gone && !nan_gone
---
*use
    born, money, mother_gone, father_gone, sister_gone
    nan_gone, birth_temper
    character mother
    character father
    character sister
    character nan
    place town
    place works
*enduse

*set: born = brunlows, money = 8
When a Brunlow is born the works hooter sounds for a full minute and every man gets a half-holiday, unpaid. So the first thing {town} knows about you is that you have cost it an afternoon.

The town, which is pronounced Ollidge, is sinking, because for five generations {works} has been pumping the salt from under it and selling it to people who live somewhere firm. The family built its own house on the only rock for miles. Halite Lodge has nineteen rooms and you are born in the warm one. There is ice on the inside of the window.

{mother} is the last of the line. She has never needed anything, and sends off coupons by every post in the hope of finding out what it is like to be chosen. {father} came to see to the boiler. There was nothing wrong with it, but he kept coming, and he still uses the back door.

His mother, {nan}, packed salt for Mum's father for thirty-one years. She has come up the front drive, slowly, down the middle, and is sitting in the best chair with her hat on. "Silver spoon, choke by noon," she says, quite fondly.

A solicitor is shown in. By the founder's will, the second child of any generation receives the Founder's Shares, the first being expected to marry. He lays the certificate on the blanket. It has an engraving of Industry, in a nightdress, pointing at a pump.

"What did I get?" says your sister {sister}, who is three.

"A napkin ring," says the solicitor.

> Roar
    *effects: VIT+2, CHA-1
    The hooter stops and you carry on. Down in the town, men walking home with short pay lift their heads.
    *set: birth_temper = roarer
> Study the solicitor
    *effects: INT+1, VIT-1
    He bears it as long as he can. "There is some small print on the back," he says at last, as though you had got it out of him. Nobody turns it over.
    *set: birth_temper = watcher
> Seize the certificate
    *effects: WIL+1, INT-1
    It takes two adults to get it off you, and Industry loses a foot. "There's the Brunlow," says Nan.
    *set: birth_temper = grabber

You are entered in the family Bible as {you} {you.family}. Dad goes down to the cellar and stands with the boiler, and that night, for the only time in its history, the whole house is warm.
*remember Was born a Brunlow, and cost the town half a day's pay
