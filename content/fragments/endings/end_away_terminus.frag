---
id: end_away_terminus
title: All Change
kind: ending
age: 55+
weight: 5
---
*use
    ran_away
    job
    mayor
    obsession
    father_gone
    partner
    place town
*enduse

You have got the front seat upstairs on the 41, which at your age you should not have attempted, and it has taken you as far as the bypass to get your breath. You only meant to go three stops. But the sun is on the glass, and the shopping is on the seat beside you like a quiet child, and you think that you might stay on.

{if ran_away = bus}You came this way once with a tin of peaches. They have moved some of the cows.{elseif ran_away = turned_back}So this is where it goes. You'd have seen all this as a child, if you had thought to pack the opener.{else}You have seen this bus go by all your life with the name of the sea on its forehead.{endif}

From up here you can see the whole of {town} going away, every chimney at its own angle, like a mouthful of bad teeth that you would know anywhere. {if job = miner}You have been under all of that.{elseif job = assessor}You have had your finger in every crack of it.{elseif job = nurse}You have seen most of it with its clothes off.{elseif job = undertaker}You have put a good part of it away.{elseif job = pickler}You can very nearly smell the onions.{elseif job = comic}It never did think you were funny.{else}You have signed for most of its parcels.{endif} {if mayor}You were mayor of that.{endif} {if obsession = gooseberry}Somebody will have to net the gooseberries.{elseif obsession = footpath}Footpath 19 crosses the road about here, and you lift your feet.{elseif obsession = alhambra}The Flash winks once between two warehouses, keeping its mouth shut.{endif}

Then the land goes flat. {if played:away_summer}It is like the country round Vlissegat, and you listen for a ship wanting the bridge.{else}You have never cared for flat, but you begin to see what people get out of it.{endif} An orange has escaped from the shopping, and you watch it sit on the floor, in the middle of the aisle, not going anywhere.

{if father_gone}Dad would not have come this way. He'd have gone by the old road and saved four minutes. You can hear him saying so, just behind you, and you don't turn round in case he stops.{endif} {if partner = tadek || partner = bernie || partner = lal}You ought to ring home and say you'll be late. You'll do it from the other end.{else}Nobody is expecting you, and it feels like having money in your pocket.{endif}

At the terminus the driver looks in his periscope, and calls up the stairs, and then comes up. He is a kind man and it is his first. He stands for a bit with his hand on the rail. Then, because it seems a pity, he goes down and moves the bus ten yards, so that the front seat faces the water.
*die Heart failure, upstairs on the 41 bus, some way past the stop
