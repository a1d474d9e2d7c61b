---
id: odd_last_hooter
title: Ten to Six
age: 45
kind: milestone
---
*use
    born, job, father_gone
*enduse

Brunlow's shuts on a Friday, by letter, from Geneva. Nine hundred people are asked to leave their boots.

{if born = brunlows}The family sold the last of its say years ago, but it is still your mother's name on the gate, and you have been given a yard of pavement to yourself.{elseif born = boat}Every ton that the Perseverance ever carried came down that chute, and most of it went through your bedding.{elseif born = pub}You can name the whole day shift by what they drink, and what they owe for it.{elseif born = chippy}You know the whole day shift by their orders. Two Fish No Peas is crying.{elseif born = prefab}It had your house, and you had always expected to enjoy this.{else}Every house your family ever lifted, Brunlow's had let down first. It was a kind of partnership.{endif} {if job = none}Several people ask you, in low voices, what one does all day.{elseif job = assessor}You are wondering who the Board will send the bills to.{elseif job = miner}The mine is another firm, and you have come in your own coat, so as not to rub it in.{endif}

At noon they stop the pumps. You had not known that they made a noise. All over town babies wake up.

That leaves the hooter, which has got Ollerwich out of bed at ten to six since before there were clocks in the houses. There is steam for one more go. The man whose job it is says that he can't, and holds out the cord to whoever is nearest.

> Pull it
    It lasts four minutes, going slowly flat, and ends in a sort of question. Out of habit, everybody goes home for their dinner.

    {if !father_gone}Dad says that it was only a washer, that wobble, and he could have had it right in no time.{else}You are stopped in the street for years by people who want to tell you that you held it too long.{endif}
    *effects: CHA+1, HAP-2
    *remember Blew the last hooter at Brunlow's
> Say that it should be left with one in it
    He thinks about that, and ties the cord up out of reach.

    It goes off by itself in February, at ten to six, in a frost. Two hundred men are at the gate with their sandwiches before anybody remembers. They stand about. Somebody has brought a ball.
    *effects: WIL+1, HAP+1, VIT-1
