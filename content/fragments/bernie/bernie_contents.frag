---
id: bernie_contents
title: Contents of the House
age: 46-54
weight: 100
requires: partner = bernie && !bernie_gone && played:bernie_crash
---
*use
    bernie_blame
    bernie_gone
    children
    married
    money
    partner
    character bernie
*enduse

*declare
    flag bernie_parted
*enddeclare

You come home to find a coloured sticker on the toaster. There is one on the barometer, and one on each of the stairs. {bernie} is on her knees in the front room with two rolls of them, red and green, being scrupulously fair.

*if bernie_blame = took_it
    "I can't live with somebody I owe," she says. "I wake up and you're lying there having been good about it. You've never mentioned it once. Do you know what that's _like_?"
*else
    "You were right," she says. "I've been over it every night for years, looking for the bit where you weren't, and there isn't one. I can't have breakfast with it any more."
*endif

It is the crash, of course. It has been the crash for years. She has found a flat over the tyre depot. She has given you the better saucepans. {if children}She has drawn up a rota for Josie's Sundays, and Josie has sent it back with corrections.{endif}

There is a green sticker on her sleeve that she doesn't know about. Green is you.

> Have the row you have been sparing her
    *if random(20) + WIL >= 62
        You start with the collarbone, which aches every time it rains, and go on to the woman with the trolley, four seconds from that bus shelter, and how you still see her. You say that she is a vain, childish, dangerous bully and that she leans over the line at darts. You throw a sticker, which is not satisfying, and then the toaster.

        Bernie's colour comes back like a pub opening. She has some things to say about you. It lasts until four, and the people opposite bring out chairs.

        Neither of you wins. It takes a month to get the gum off the stairs.
        *effects: HAP+3, WIL+2, CHA-2
        *remember Kept Bernie by throwing a toaster
    *else
        You open your mouth to be unforgivable, and what comes out is that you quite understand.

        "Oh, _God_," says Bernie, and goes to bring the van round.
        *effects: WIL-3
        *goto apart
    *endif
> Hold the other roll
    It goes quicker with two. You turn out to want almost nothing that she wants, which makes you both wonder what you have been doing. The only dispute is over a colander, and you each fight for it like a tiger, gratefully, for an hour.
    *effects: INT+1
    *goto apart

*scene apart
{if married}The divorce comes in a brown envelope, on the same morning as a seed catalogue.{else}There being no marriage, there is nothing to sign, and no particular day on which it is over.{endif} You sleep diagonally. You go through amber lights on foot. Months later, turning a mattress, you find a red sticker and a green one side by side, where she had not been able to decide.
*set: partner = none, bernie_parted, money -= 1
*if married
    *set: married = false
*endif
*effects: HAP-4
*remember Divided the house with Bernie, by stickers
