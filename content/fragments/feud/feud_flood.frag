---
id: feud_flood
title: High Water
age: 58-68
requires: played:feud_pear && !garlick_gone
weight: 80
---
*use
    garlick_gone, feuding, feud_deed, feud_first, garlick_prize, heard_band
    character garlick
    place flash
*enduse
*declare
    flag feud_truce
*enddeclare

After a fortnight of rain {flash} comes to see the town. You have gone down to the yard at dusk to lift the mower on to something, and then the mower goes past you, and the only thing to climb is the pear tree.

"This branch is taken," says {garlick}.

{if feud_deed = cut}There would have been room for two on the big one. Neither of you mentions it. You share a fork, like cutlery.{elseif feud_deed = grafted}You get up on the quince side.{else}You take the one below, and her slippers hang beside your ear.{endif} She has saved her handbag and a box of two hundred notelets. The water goes by underneath, black, carrying wheelie bins in single file. {if heard_band = told}Some time after ten you hear the dance band, as you did when you were small and told everyone. "I can't hear it either," says Audrey, tapping her foot.{elseif heard_band = kept_secret}Some time after ten you hear the dance band. You heard it once as a child, by yourself, and never told a soul. "They always rush the middle eight," says Audrey.{endif}

By midnight she has stopped complaining, and you do not like it. Her teeth are going. Somebody had better keep her awake.
*goto branch

*scene branch
> Own up about the swan
    *requires: garlick_prize = licked
    *once
    "I know you did. I've always known." She sniffs. "It was shop-bought. Mother got it in Blackpool. I'd been sick all morning in case it won."
    *effects: HAP+2
    *goto branch
> Explain why you moved her mirror
    *requires: garlick_prize = spared
    *once
    You tell her about the drip in the tent. She is silent for so long that you feel for her ankle.

    "Then it was _your_ cup," she says. "Oh, how spiteful. To sit on that for fifty years."
    *effects: CHA+1
    *goto branch
> Ask what the pears are actually like
    *once
    {if feud_first = ate}You have only had the one, and it wasn't ripe. {endif}"I couldn't tell you," says Audrey. "I don't care for pears."
    *goto branch
> Give her your coat and take her hand
    It is like holding a bag of pegs. She says that this is without prejudice. Towards three she tells you that she buys the notelets in January, for the whole year, and that going through them and thinking which will annoy you most is how she gets to spring.

    The firemen find you at six and take you for a married couple. Neither of you has the strength.

    _Monday._ (Ducks.) _Somebody's coat is returned herewith. The lining was a disgrace and has been replaced._
    *if feuding
        *set: feuding = false
    *endif
    *set: feud_truce
    *effects: VIT-4, HAP+3, CHA+1
    *remember Spent the flood in a tree with Audrey Garlick
> Tell her that her fence has always been four inches over
    "It has _not_."

    You say you have a plan that shows it. You say that her hydrangea is common. Whenever her head begins to drop you think of something else, and by the small hours you are down to her mother's pastry.

    The ambulance man says that he has never known a woman of that age come through a night like that with such a good colour. She is still replying as they shut the doors.
    *if !feuding
        *set: feuding
    *endif
    *effects: VIT-2, WIL+2, CHA-2
    *remember Kept Audrey Garlick alive by insulting her
