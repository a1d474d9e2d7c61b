---
id: odd_last_hooter
title: Ten to Six
age: 45
kind: milestone
---
*use
    born, job, father_gone
    partner
    birth_temper, child_born_at, child_gone, children
*enduse

*if born = brunlows
    You are rung up from Geneva the night before, as a courtesy, by someone who pronounces it Brunloff. So you have known for fourteen hours longer than the nine hundred people who are now, on a Friday, being asked to leave their boots.
*elseif born = pub || born = chippy
    The day shift from Brunlow's is in the street at ten on a Friday morning, in its socks. There has been a letter from Geneva. The works is shut, and the boots belong to the firm.
*else
    Brunlow's shuts on a Friday, by letter, from Geneva. Nine hundred people are asked to leave their boots.
*endif

{if born = brunlows}The family has had no say for years, but it is still your mother's name on the gate, and you have been given a yard of pavement to yourself.{elseif born = boat}Every ton that your family's boat ever carried came down that chute, and most of it went through your bedding.{elseif born = pub}You can name the whole day shift by what they drink, and what they owe for it.{elseif born = chippy}You know the whole day shift by their orders. Two Fish No Peas is crying.{elseif born = prefab}The works had your house, and you had always expected to enjoy this.{else}Every house your family ever lifted, Brunlow's had let down first. It was a kind of partnership.{endif} {if job = none}Several people ask you, in low voices, what one does all day.{elseif job = assessor}You are wondering who the Board will send the bills to.{elseif job = miner}The mine is another firm, and you have come in your own coat, so as not to rub it in.{endif}

At noon they stop the pumps. You had not known that they made a noise. All over town babies wake up.

*if partner = tadek
    "What happened?" says Tadek. "My feet have gone quiet."
*elseif partner = bernie
    Bernie has had six of them booked in for tests next week, to drive the lorries. "I'm going to pass the lot," she says. "Don't ever tell anyone."
*elseif partner = lal
    Lal has tied up under the chute, although there is nothing to load, so that there will have been a boat.
*endif

That leaves the hooter, which has got Ollerwich out of bed at ten to six for a hundred and twenty years. There is steam for one more go. The man whose job it is says that he can't, and holds out the cord. Everybody else has taken a step back.

> Pull it
    It lasts four minutes, going slowly flat, and ends in a sort of question. Out of habit, everybody goes home for their dinner.

    {if !father_gone}Dad says that the going flat was only a washer. He goes up on Sunday and sees to it.{else}You are stopped in the street for years by people who want to tell you that you held it too long.{endif}
    *effects: CHA+1, HAP-2
    *remember Blew the last hooter at Brunlow's
> Lift the cord over to Josie
    *requires: children && !child_gone && age - child_born_at >= 11 && age - child_born_at <= 17
    She asks the man whether he has authority to delegate. Then she hangs on it with both feet off the ground, and you see her mouth wide open, for once with nothing in it that anyone can hear.

    "Technically I shut the works," she says, going home, and takes your hand, having checked the street.
    *effects: HAP+2, WIL-1
    *remember Let Josie blow the last hooter at Brunlow's
> Tell him to save his steam, and do it yourself
    *requires: birth_temper = roarer
    You have had the note since the night you were born. You give it from the weighbridge, for as long as you have breath, and when you run out a woman from Packing has taken it up, and then the boiler house. Nine hundred people stand in the road and hoot.

    Nobody refers to it afterwards. You can't speak until Wednesday.
    *effects: HAP+2, VIT-2
    *remember Led the hooting when Brunlow's shut
> Say that it should be left with one in it
    He thinks about that, and ties the cord up out of reach.

    It goes off by itself in February, at ten to six, in a frost. Two hundred men are at the gate with their sandwiches before anybody remembers. They stand about. Somebody has brought a ball.
    *effects: WIL+1, HAP+1, VIT-1
    *remember Left one blast in the hooter at Brunlow's
