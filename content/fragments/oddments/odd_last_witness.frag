---
id: odd_last_witness
title: That Is Not Who That Is
age: 90+
weight: 15
---
*use
    born, dads_level
*enduse

The museum has blown up a photograph of Jacking Day to the size of a wall, and you've been brought to be pleased. The caption says _Unknown man, probably a vagrant_.

It is Dad. He's bending down to look at something under a cart, and there is a small hand in his jacket pocket, and the rest of you is out of the picture.

The curator says that it's a lovely thought, but they need two sources.

> Give her the evidence
    You tell her what is in the other pocket: string, a tyre gauge, two mints. {if dads_level = pocketed}You tell her what isn't, and take it out of your cardigan, and the bubble is still green.{elseif dads_level = learned}You shut your eyes and tell her that her gallery is down an inch at the fire door. He taught you that, you say. She sends for a level.{else}You tell her that he is about to say the axle wants greasing.{endif}

    The new caption says _Said to be Len_. You go and see it on Thursdays.
    *effects: HAP+2, VIT-1
> Come back with a marker pen
    It takes three visits to learn the attendant's breaks. You can only reach the bottom, so it goes across his boots: LEN. HE WAS NOT UNKNOWN.

    They have it on camera. {if born = brunlows}Your family gave them the building, and it's{else}It is{endif} thought best not to prosecute.
    *effects: WIL+2, CHA-1
    *remember Put Dad's name on a museum wall
