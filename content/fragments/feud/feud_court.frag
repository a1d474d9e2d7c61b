---
id: feud_court
title: Garlick v. Yourself
age: 35-45
requires: played:feud_pear && !garlick_gone
weight: 70
---
*use
    garlick_gone, feuding, feud_malice, garlick_prize, dads_level, money
    character garlick
*enduse
*declare
    enum feud_owner { yours, hers }
*enddeclare

The pear tree is now wholly in your yard, and {garlick} is suing you for receiving it. {if feuding}You have been looking forward to this like a holiday.{else}You have done nothing to provoke her for years, which forms the second part of her claim.{endif}

The county court has set aside twenty minutes. Audrey has brought a tea trolley, to carry the exhibits. The judge, who is from somewhere with bedrock, asks how the tree came to be on the defendant's land, and when he is told he asks again.

She conducts her own case. She has photographed the tree every birthday with herself beside it, and as the years go by she has to lean further over the fence to get in. In the last one you can see only a hand.

{if feud_malice >= 2}Then she reads out your side of the correspondence, doing a voice. {endif}{if garlick_prize = licked}Exhibit 40 is a matchbox containing the head of a small salt swan. "It goes to character," she says.{endif}

"Has the defendant anything to say?" says the judge. It is the third day.

> Argue that the tree left of its own accord
    *set: feud_malice += 1
    *if !feuding
        *set: feuding
    *endif
    *if random(20) + INT >= 60
        You cite the law on swarming bees, and on cats. A thing that has spent thirty years walking away from someone, you submit, has made its wishes known.

        It gets a laugh. Audrey looks down at the trolley and straightens something that was straight. You win, with costs, and it is some days before you can enjoy it.
        *set: feud_owner = yours, money += 1
        *effects: INT+2, HAP+1, CHA-2
        *remember Won a pear tree at law
    *else
        The judge asks if it is your case that the tree is an adult. You say that it is the same age as you. He says that is not what he asked.
        *goto lost
    *endif
> Show the court which way the ground is really going
    *requires: dads_level = learned || dads_level = pocketed
    {if dads_level = pocketed}You still have the brass level you took from Dad.{else}Dad taught you to ask your knees and then check, so you borrow a level.{endif} The court adjourns to the yard, where you lay it on the ground in six places and prove that the tree has never moved at all. Everything else has, including the county court.

    The judge sits down on your coal bunker. He finds for you, in a low voice, and asks to be driven to the station.
    *set: feud_owner = yours
    *if !feuding
        *set: feuding
    *endif
    *effects: INT+3, HAP+1, CHA-1
    *remember Proved in court that a tree had stood still
> Say she can have the blasted tree
    "Objection," says Audrey.

    The judge explains that she has won. She says that she has sixty more exhibits. He makes an order that the tree is hers wherever it may roam, with a right to visit it on Wednesdays and alternate weekends.

    She catches you on the steps. "You didn't even _try_," she says, and has to be helped with the trolley.
    *if feuding
        *set: feuding = false
    *endif
    *set: feud_owner = hers
    *effects: WIL-2, CHA+2, HAP-1

*scene lost
*set: feud_owner = hers, money -= 1
The tree is declared to be hers, with access on Wednesdays. She comes every week at two, with a folding stool, and sits in your yard among your washing, being with it.
*effects: HAP-3, WIL+1
*remember Lost a pear tree at law
