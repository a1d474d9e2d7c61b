---
id: pickle_own_label
title: Your Name on the Jar
age: 26-31
kind: milestone
requires: job = pickler
requires: chance(35) || age >= 31
---
*use
    job, pickle_learned, pip, born, money
*enduse
*declare
    enum pickle_jar { onions, relish, gooseberries }
*enddeclare

Old Gaskin has died, and is expected to keep. The works is to be a tyre depot. At the sale you put up your hand for one copper pan, and find you have bought Lot 63, which is the pan, five thousand jars and the lease of a railway arch.
*set: money -= 1

{if pickle_learned = people}On Monday Big Ada and three others from the onion line are standing outside it with their own knives. Nobody has mentioned wages. "We've nowhere to cry," says Ada.{elseif pickle_learned = vinegar}You go back after dark for the water butt, with the bicycle still in it. Big Ada from the onion line, who is passing, takes the other end without a word and is on the payroll from then on.{else}Big Ada from the onion line looks in to tell you it will never work, and hangs up her coat.{endif} {if born = chippy}Your family, who wanted a barrister, order two dozen for the shop and ask for a discount.{elseif born = brunlows}Your mother's people, who only ever sold salt by the shipload, refer to it as your jam.{endif}

The printer needs to know by noon. He has set {you.family}'s in a curly type, over a picture of the town leaning, and left a space underneath.

"{you.family}'s _what_?" he says.

> Onions, done properly
    People know where they are with an onion. Yours are the size of a billiard ball and can be heard being eaten from the next house. The pubs take them, then the pubs in the next town.

    You'll never be free of the smell. On buses, people near you start thinking about cheese.
    *set: pickle_jar = onions, money += 1
    *effects: WIL+2, CHA-2
    *remember Set up in onions, under a railway arch
> The brown stuff you make from what's left over
    You call it Subsidence Relish, since it settles. It has marrow in it, and dates, and you'd have to look at the floor to say what else. For a year you can't give it away. Then a lorry driver writes from Aberdeen to say that he has been thinking about it, and encloses a postal order.

    No two batches are alike, and customers follow it, like a team.
    *set: pickle_jar = relish
    *effects: HAP+2, INT-1, WIL-2
    *remember Invented Subsidence Relish
> Gooseberries, off the bush you grew from that twig
    *requires: pip = planted
    The old champion who pressed it into your hand when you were small meant it for the show bench. It has been cropping behind the chapel ever since, and nobody can eat that much crumble. In spiced vinegar they go clear, like a jar of eyes, and a shop in London takes all you can send at a price you first said as a joke.

    The Gooseberry Society writes to say that he would be spinning.
    *set: pickle_jar = gooseberries, money += 2
    *effects: VIT+2, CHA-1
    *remember Pickled a champion's gooseberries
