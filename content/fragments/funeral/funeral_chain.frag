---
id: funeral_chain
title: Evergreen Pathways
age: 46-56
weight: 100
requires: job = undertaker && !clive_gone
---
*use
    character clive
    job, clive_gone, funeral_blind, funeral_knack, pip, money
    convicted
*enduse
*declare
    enum funeral_firm { sold, kept }
*enddeclare

Evergreen Pathways has opened across the road, with a water feature. It has branches in every county and doesn't say "dead". It does a Bronze, a Silver and a Gold, and the Bronze is less than you pay for the wood.

You have had two funerals since August, and one of those was a favour. In November the Regional Director comes over in person, and it's {clive}, who once mixed up two Mr Prossers for you. He is so pleased to see the old place that he sits on a customer.

"We'd keep the name," he says. "We'd keep you, in a fleece. All we really want is the goodwill, and that old blind in the office." The blind has a map on the back, of where everyone in the cemetery has drifted to since you buried them. {if funeral_blind = shown}The whole town has seen it, but nobody else can keep it up to date.{else}Clive has never turned it over. He only knows that Sowerbutts never dug a hole and found somebody in it, and that Evergreen has had three near things.{endif} "We've got the Lord Lieutenant's mother on Friday. Plot 212. That's all right, is it? 212?"

Plot 212 will be occupied on Friday by a family of five, passing through.

> Sell, and tell him to try 215
    {if convicted}It would be a great deal of money, but head office runs a check, and takes off half for the prison. You are not to be left with jewellery.{else}It is a great deal of money.{endif} The fleece says _Here For You_, and has a name on it that's nearly yours. You are given a script, and a target for caskets.

    The top hat is put in a glass case in reception, as heritage. You have a key cut.
    *set: funeral_firm = sold
    *if convicted
        *set: money += 1
    *else
        *set: money += 2
    *endif
    *effects: HAP-2, WIL-3, VIT+2
    *remember Sold Sowerbutts to a chain
> Say 212 is a lovely spot
    You happen to be passing, on Friday, with your hat on. The mechanical digger has been stopped. The Lord Lieutenant is looking into the hole, and the Misses Arkwright, in a manner of speaking, are looking back.

    Evergreen withdraws from the town by Easter and Clive is given Europe. You put the Arkwrights to bed yourself, that night, and apologise to each. They had never done you any harm.
    *set: funeral_firm = kept, money += 1
    *effects: HAP+1, WIL+1, CHA-2
    *remember Let a rival dig in the wrong place
> Warn him off 212, and fight him fairly
    *if pip = planted
        You can't beat the Bronze, so you offer what he hasn't got. The twig that a dying gooseberry champion gave you as a child is a thicket now, and you root a cutting for every grave. People like to have something to pick. Those who go in for it say you can tell who's passing by the jam.

        Evergreen tries a plastic one, and shuts.
        *effects: HAP+1, VIT+2
    *elseif funeral_knack = parlour || random(20) + WIL >= 62
        You sell the second hearse and do your own digging. What you have is that you knew them. When the daughter says "He was a private man", you can say "He was a miserable old devil", and watch her shoulders come down. It takes five years, but the water feature is turned off.
        *set: money -= 1
        *effects: WIL+1, VIT+2, HAP-1
    *else
        It goes on for ever, and you never quite lose. You're left with the very old, the very awkward, and those who owe money across the road. You let the upstairs to a chiropodist, and do weddings in the hearse, with a ribbon on.
        *set: money -= 2
        *effects: HAP-3, WIL+1, VIT-1
    *endif
    *set: funeral_firm = kept
    *remember Kept Sowerbutts going against the chain
