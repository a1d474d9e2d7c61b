---
id: funeral_wrong_man
title: The Two Mr Prossers
age: 26-32
kind: milestone
requires: job = undertaker && !clive_gone
requires: chance(30) || age >= 32
---
*use
    character clive
    job, clive_gone, funeral_knack, money
*enduse
*declare
    enum funeral_prosser { told, swapped, let_lie }
*enddeclare

Miss Sowerbutts is in Harrogate having her veins done, and you have conducted your first funeral alone. It went beautifully. Major Prosser, the magistrate, was lowered at noon with a bugle, and his widow pressed your hand.

At four you go through to the back to close up the other Mr Prosser, no relation, who slept in the bus shelter and is to be cremated tomorrow by the council, with nobody there.

He has a magistrate's moustache.

"I did the labels," says {clive}, who drives. "I put _Prosser_ on both, so there couldn't be a mix-up."

So Sniffer Prosser, whom the Major sent down nineteen times for sleeping out, is lying in the family plot in English oak under the regimental colours. And the Major is in hardboard, and due at the crematorium at ten past nine.

> Go and tell the widow
    *if funeral_knack = parlour || random(20) + CHA >= 62
        She hears you out, standing. Then she asks you to say again who had the bugle.

        "Gerald had a horror of cremation," she says. "He had a horror of so many things. Garlic. My sister." She looks out at the garden for a bit. "Ten past nine, you said? I don't think I need be there."

        She keeps the grave beautifully, and is seen to take it bottles of cider.
        *effects: WIL+2, HAP+2
    *else
        You begin with the labels, which is the wrong end. It takes a licence from the Home Office, a canvas screen and a second bugler, all at the firm's expense, and for years people lean out of buses to ask if you are sure who you've got in there.
        *set: money -= 2
        *effects: CHA-3, HAP-2
    *endif
    *set: funeral_prosser = told
    *remember Buried the wrong Mr Prosser, and said so
> Get two spades, and tell Clive to cancel his evening
    *if funeral_knack = rod || random(20) + VIT >= 62
        Graves drift, in Ollerwich, but he has only had time to travel half an inch. You have them changed over and the wreaths back by ten to four, with Clive holding the lamp, mostly on his own feet.

        In the morning you sit through Sniffer's cremation, the only mourner, feeling that you have turned him out of somewhere warm. It makes thirty-two times.
        *effects: VIT+1, HAP-2
    *else
        You get one up and the other down, and have a breather, and Clive says, "Which one did we just do?" It is getting light. You have been at it for six hours and both lids are screwed.

        You are nearly sure. You will go on being nearly sure.
        *effects: VIT-3, INT-1, HAP-1
    *endif
    *set: funeral_prosser = swapped
    *remember Changed over two Mr Prossers by night
> Screw down the lid
    Everybody has had a lovely funeral, or is about to get one they won't notice. You put on your hat and follow the Major to the furnace yourself, and hum the Last Post.

    The widow is so pleased with everything that she recommends you to the whole Bench. On the firm's private map of the cemetery, that night, you put a very small _S_.
    *set: funeral_prosser = let_lie, money += 1
    *effects: HAP+2, WIL-3
    *remember Left a tramp in a magistrate's grave

Clive gives notice soon after. He has been offered something in head office, somewhere, on the strength of his labelling system.
