---
id: childhood_spare_coat
title: Ivor Bunce Is Not Cold
age: 7-11
weight: 30
---
*use
    spare_coat, born
*enduse

The new boy says that he is not cold. He says it before anybody asks. He is standing in the playground in four inches of snow, in a shirt and a sleeveless pullover, with his hands behind his back like royalty looking at a ship.

His name is Ivor Bunce. He says that he has a coat, a fur one, but it is being cleaned. His knees have gone a colour you have only seen on a pigeon.

At home time you find that he goes your way. He walks very fast and talks about how stuffy it is. You are in your navy duffel, with the toggles, which {if born = brunlows}came from a shop in Chester where they keep your measurements{elseif born = boat || born = prefab}is the only one you have, and is not paid for yet{else}was bought to last two more winters{endif}.

At the corner of Bittern Street he stops outside a house with cardboard in the window, and waits for you to go, so that he can pretend it is a different one.

> Say that you are too hot, and ask him to hold it
    He holds it. You say that it would be easier to hold if he put his arms down the sleeves. Then you run.

    At home you say that you lost it, and are asked how a person loses a coat in the snow while wearing it. You spend the rest of the winter in two of Gail's cardigans, with a cough.

    Ivor does not thank you, or speak to you at all. But the Bunces do a flit at Easter, and next morning there is a scrap of sugar bag in your desk. It says _1 coat_, and the date, and it is signed.
    *set: spare_coat = gave
    *effects: VIT-3, CHA+1, WIL+1
    *remember Gave Ivor Bunce a duffel coat
> Agree that it is stuffy
    You undo your top toggle, to be polite. He nods. You both stand there a moment, sweltering.

    You go home and have your tea, and it is hotpot, and you are warm right through.

    The Bunces do a flit at Easter, owing everybody. The last you see of Ivor, he is on the tailboard of a lorry, looking carefully at each house and each person as it goes by, like someone taking down numbers.
    *set: spare_coat = kept
    *effects: VIT+2, HAP-1, CHA-1
