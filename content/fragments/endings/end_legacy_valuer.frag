---
id: end_legacy_valuer
title: House Clearance
kind: ending
age: 60+
weight: 20
requires: legacy_kept
---
*use
    born, convicted, obsession, mayor, nans_tin
    gails_blame, ran_away, legacy_kept, mum_nans_cards, dad_kept_thursdays
*enduse

You have had a man in to value things, so as to save trouble later. He has been round with a roll of stickers, and it turns out that you have been living all these years among items of no commercial interest.

He stops at {if born = jackers}the Duchess{elseif born = brunlows}the Founder's Shares, and the trowel on top of them{elseif born = boat}the water can{elseif born = pub}the slate{elseif born = chippy}the jar at the back of the fridge{else}the key on its nail{endif}.

"What's the story with this?"

Nobody has ever been so rash. You sit him down. You begin with the night you were born, and have to go back a bit to explain Nan{if mum_nans_cards = kept}, and get out her cards so that he can feel the backs{elseif mum_nans_cards = buried}, and what she has up her sleeve{elseif mum_nans_cards = confessed}, and the ninety chickens{endif}. You do Mum, and the prizes. You do Dad{if dad_kept_thursdays}, and the Thursdays, his and yours{endif}. {if nans_tin = kept_quiet}You even do Aubrey; it can't hurt now.{elseif gails_blame = let_her}You tell him who broke the barometer.{elseif ran_away = bus || ran_away = turned_back}You put in the time you ran away with the peaches.{endif} {if convicted}You pass fairly quickly over prison.{elseif mayor}You touch on your mayoralty.{endif} {if obsession = alhambra || obsession = gooseberry || obsession = footpath}There is one subject on which he has to ask you to move on.{endif} He had another call at three, and at some point he goes into the hall and cancels it.

It gets dark. You have never heard it all in order before, and it hangs together much better than it did at the time. There is a tightness down your arm that you put down to gesturing.

"And then what?" says the man.

You say that then you had a man in to value things.

He laughs, and goes to put the kettle on, and calls through to ask where you keep the cups. He asks twice.

Afterwards, while he is waiting for the doctor, he does not know what to do with his hands. He fills in the last line of the inventory. Then he peels off a red sticker, which means _Sold_, and puts it on the thing, and puts some money under the clock.
*die A heart attack, at the end of a long story
