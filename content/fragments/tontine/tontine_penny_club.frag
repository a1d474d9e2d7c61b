---
id: tontine_penny_club
title: The Penny Club
age: 62-70
requires: late_lot = 3
weight: 100
---
*use
    late_lot
    tontine_left
    tontine_keen
    tontine_sheila
    born
    place school
*enduse

"Is that your mark?" says the solicitor.

It is a backwards letter, in crayon. When you were five, it seems, a student teacher started a savings club in the infants' class at {school}, to teach thrift. A penny every Monday. {if born = boat}You were only there one Monday, but you had a penny on you.{elseif born = brunlows}You had nothing smaller than a florin, and were given change.{elseif born = prefab}Yours was lent to you by the caretaker.{else}You thought you were paying to be let out at playtime.{endif} She copied the rules from a book she didn't understand, put the takings into her fiancé's firm, and forgot about it. The firm went on to invent the little plastic clip that closes a bag of bread.

He writes a figure on his blotter, turns it towards you, and then turns it back, like a man showing you a rash.

"It is what's called a tontine. It can't be divided or drawn on, unless every member agrees. It all goes to the last one alive." There are eleven of you left. He has had the others in already. One fainted, and the rest looked at him with interest.
*set: tontine_left = 11

On the stairs you meet something coming back up for its umbrella. It is six feet tall and wears a man's wristwatch. Big Sheila Dutton {if born = boat}met you only the once, and sat on you{else}sat behind you for two years, and sat on you once{endif}, for most of a dinner hour. She has since buried two husbands and run a haulage firm. Her mother is still alive.

She looks you over, from the shoes up, and stops at your colour.

"Still getting those chests?" she says.

> Say never better, and take the rest of the stairs two at a time
    You get round the corner before you have to hold on to a pillar box. That afternoon you buy a pair of plimsolls and a bag of something for horses that is meant to go on yoghurt.

    It is years since you had a reason to get up that was so purely unpleasant, and you feel marvellous.
    *set: tontine_keen
    *effects: VIT+2, WIL+2, HAP-1
    *remember Resolved to outlive the infants' class
> Say she is welcome to it, and you are going for a pie
    *set: tontine_sheila += 1
    "That's what I'd say," says Sheila, "if I was going to try." She comes with you, to watch you eat it. She ends up having one herself, so as not to give anything away.
    *effects: HAP+1, VIT-2
> Cough, and ask her to help you down
    You lean on her all the way to the street, and mention a specialist. It can do no harm to be thought a non-runner.

    "You've a very strong grip," she says, "for somebody who's going."
    *set: tontine_keen
    *effects: INT+2, CHA-1
