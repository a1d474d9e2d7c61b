---
id: rest_founders_day
title: Grateful Poor
age: 70-80
requires: rest_member && !matron_gone && !queenie_gone && !played:rest_election
weight: 50
---
*use
    rest_member
    matron_gone
    queenie_gone
    born
    nativity
    place rest
    character matron
    place town
*enduse

Once a year the trustees of {rest} come to see what they are getting for the money. You are issued with a blue cloak and a pewter badge, and stood in a row on the lawn, and the newest inmate recites the Thanks. It is thirty-two lines long and rhymes "Pickering" with "our life's lamp flickering".

Nobody has died lately, so it is you.

{matron} has been hearing you every morning for a month. He has bitten his nails to the quick. The trustees have been talking about the value of the site, he says, and it would be super if we could all seem as frail and as happy as possible.

The chairman is a man who owns car parks. {if born = brunlows}His grandfather used to come to your family's back door about the drains.{elseif born = pub}His father is still on the slate at the Spirit Level for a christening.{else}You remember him in a pram, and he had the same expression.{endif} He bends down to you, although you are the same height, and asks loudly if you have a little poem for him.

{if nativity = froze}The last time you stood in a row in a costume you were a pillar of salt, and could not get out three words.{elseif nativity = spoke || nativity = improvised}You have not appeared in costume since you were Second Pillar of Salt, and you feel the old fire.{endif} Behind the chairman, a young woman with a clipboard is pacing out the lawn.

> Give him the Thanks, with tremble
    *if random(20) + CHA >= 58
        You let your voice go on "flickering". At the line about the crust you reach out and touch his sleeve. By the end he is having to look at the guttering, and he tells the young woman to put that thing away.

        You are sick of yourself for days. There is a new carpet by Christmas.
        *effects: CHA+2, HAP-2, WIL-1
    *else
        You dry at line twelve, and go round again, and again, like a man looking for the exit from one of his car parks. It is Queenie who ends it, by fainting backwards into a wheelbarrow with her ankles crossed.

        The trustees agree that it would be cruel to move any of you. It goes in your notes.
        *effects: INT-2, HAP-1
    *endif
> Give him an account of the drains instead
    You have it just as well by heart. You do Number Three's damp and the step at Number Seven, and what the founder's land brings in, and what is spent on biscuits, and ask him where he supposes the difference goes. You keep the same sing-song, and curtsy at the end, or bow; in the cloak it is hard to tell.

    The step is mended. Mr Lovelady is given a written warning, and thanks you for your honesty, and is heard later running the taps.
    *effects: WIL+1, HAP-2, CHA-1
> Tell the young woman where not to stand
    You mention it quietly, as a kindness. Not there, you say; that's where we lost the roller. Nor there. You ask if she has any children. She comes back across the grass on tiptoe, in her own footprints, with the clipboard held out for balance.

    It is the soundest half-acre in {town}. Her report calls it a crust.
    *effects: HAP+1, WIL-1
