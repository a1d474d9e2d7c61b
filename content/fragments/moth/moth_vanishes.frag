---
id: moth_vanishes
title: Back in a Bit
age: 30
kind: milestone
requires: friend_lot = 3 && !moth_gone
requires: !sergeant_gone
---
*use
    friend_lot, moth_gone, moth_key, money, sergeant_gone
    character moth
    character sergeant
*enduse

It is five weeks before anybody notices that {moth} has gone, and you are ashamed to say that it is the landlord.
*set: moth_gone

You had asked Moth something in April, about a film, and had simply thought that the answer was on its way.

He lets you in. The bed is made. The good recorder is missing, and the boots, and one cassette, from about the middle of the wall. The other four thousand are all there, spines out: _Gate. Gate. Goose. Rain on Co-op. Rain on Baths. Mrs Tonks, Sneezing, Vols 1-3._ On the table is a note in Moth's tiny capitals, which says BACK IN A BIT.

"I've a man wants it from the first," says the landlord. "Is any of this anything?"

> Pay the rent yourself
    *set: moth_key = kept, money -= 1
    It is only until Moth gets back. You go in on Saturdays to run the tap and pick up the circulars, and after a time you take to putting on a tape while you are there, _Bus Station, Evening_ or _Somebody Else's Cat_, and sitting on the stool.

    The rent goes up twice. You tell people that it is a storage unit, or let them think you are having an affair.
    *effects: WIL+1, HAP-1, INT+1
    *remember Paid the rent on a room full of cassettes
> Take the tapes home
    *set: moth_key = cleared
    It is two days of trips with a shopping trolley. They go under the bed, up the stairs, and along the back of the larder, and you try to keep the order, but there is a bad moment at the kerb in Bittern Street and after that some of the gates are among the sneezes.

    Your home is noticeably warmer, and nobody can hear you from the next room.
    *effects: VIT-2, HAP+1
> Go to the police
    *set: moth_key = police
    {sergeant} takes the details. Height? You think about ordinary. Eyes? You have never seen them. You have known Moth for twenty-five years, and all you can offer is that their left shoe ticks.

    There is no photograph. In the school one, Moth is the gap. In the end the poster goes up with a drawing of a fringe, and the tapes are taken away as evidence, and come back to you three years later in sacks, with a note to say that the station has enjoyed them.
    *effects: HAP-2, INT-1, WIL+1
    *remember Reported Moth Hulse missing, and could not describe them
