---
id: drink_scout_hut
title: The Scout Hut
age: 46-55
requires: played:drink_level && (drinking = heavy || played:drink_tuesday)
weight: 100
topics: addiction
---
*use
    drinking, drink_told, children, child_gone, partner, money
    place pub
*enduse
*declare
    flag drink_amends
*enddeclare

{if drinking = heavy}It takes five now to get the floor level, and it only stays there while you are swallowing. You keep a bottle in the cistern, one in a wellington and one, for visitors to find, in the sideboard.{else}You have not had one since the week you lost a day. You have done it alone, by clenching, and your dentist has asked if anything is the matter.{endif} {if children && !child_gone}Josie has started smelling your tea.{elseif partner = tadek || partner = bernie || partner = lal}At home, you are being watched with great tact.{else}There is nobody at home to notice, which you used to count as a saving.{endif}

The people who have stopped meet on Thursdays in the Scout hut. It is sixty yards past {pub}, and you have now walked to it three weeks running without arriving. Tonight you have got as far as the porch. Through the wired glass you can see a dozen people on very small chairs, beneath a chart of knots. One is your bank manager.

Mrs Ollier is doing the urn, in the same hairnet she had on in the snug the night you had your first. She speaks without turning round.

"In or out, love. It's the Scouts' heating."

> In
    *goto inside
> Say you were looking for the badminton
    "Tuesdays," says Mrs Ollier. "We'll be here."

    The sixty yards back are downhill. They have seen you coming and it is on the bar. You will say this for it: it has never once asked you to share anything with the group. You settle down to be a character, and are a good one, until about nine each night.
    *set: money -= 1
    *if drinking != heavy
        *set: drinking = heavy
    *endif
    *effects: VIT-4, HAP+1, WIL-2, CHA+1
    *remember Got as far as the door of the Scout hut

*scene inside
*if drinking != dry
    *set: drinking = dry
*endif
You had expected to be the worst or else a fraud, and it is galling to be about average. When it comes round to you, you say the thing about the floor. Nobody gasps. "Mine was that my hat fitted," says the bank manager.

You ask Mrs Ollier when it comes level by itself.

"It doesn't. It's a sloping town."

*if random(20) + WIL >= 60
    You eat a pound of mint imperials a day and walk until the streets run out. It holds. Evenings turn out to be about fifteen hours long.
    *effects: VIT+3, WIL+2, HAP-2
*else
    It takes four goes, and one of them ends in the ornamental bed outside the town hall. Each time you come back, somebody moves their coat off the same small chair.
    *effects: VIT+1, CHA-2, HAP-1
*endif
*remember Stopped drinking, in a Scout hut
*if drink_told = lie || drink_told = truth
    *goto list
*endif

*scene list
In the second year they have you make a list of people. It has Hetty Sproston at the top, and then a gap.

> Go and see her, with egg sandwiches
    {if drink_told = lie}"There wasn't a van," you say. "I know," says Hetty. "You kept changing legs. I needed there to be one, for a bit."{else}She looks at the bag, and at the clock. "You're late," she says.{endif}

    She does not forgive you, but she has a crossword on the go and is stuck.
    *set: drink_amends
    *effects: HAP+4
> Leave her in peace
    It would be for your benefit, and she has given enough to that. You cross the road when you see her. After a time you notice that she has started crossing it first, to save you the trouble.
    *effects: HAP-2, WIL+1
