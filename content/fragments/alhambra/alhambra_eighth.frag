---
id: alhambra_eighth
title: The Cloakroom
age: 60-68
requires: obsession = alhambra
weight: 300
---
*use
    alhambra_clues
    alhambra_shoe
    obsession
    place ballroom
*enduse

*declare
    enum alhambra_answer { published, kept, unasked }
*enddeclare

*if alhambra_clues >= 3
    In the end you do it yourself, at four in the morning, with the cards laid out down the stairs. Eight in the photograph, seven in the band; and you have spent most of your life looking for a man because of a jacket.
*else
    In the end the eighth bandsman is found for you, in about a minute, by a girl at the record office with a computer. "Have you tried women?" she says.
*endif

The Cottage Homes hired out a fifteen-year-old to mind the coats at {ballroom}. She is in the register on the Saturday. She is not in it on the Sunday, and nobody has so much as ruled a line. And the next summer, Ronnie Vale, the bandleader, starts paying a drummer called E. Pask.

The nursing home is in Morecambe. She is in the sun lounge, very small, with enormous forearms. Her right foot is going under the blanket.

{if played:alhambra_trombone}"You're the one that cut Wally's hedge," says Edie Pask. "He said you'd never get it."{else}"You're the one that kept writing to the band," says Edie Pask. "They said you'd never get it."{endif}

> Ask her what happened
    *goto story
> Say you've come to the wrong room
    You had not planned to. But you can see the whole answer sitting there in a cardigan, about four foot ten, and after it the train home, and then the evenings.

    She looks you up and down. "That's right," she says. "Keep it for best."

    You stay for the bingo. On the train you take out a fresh card and write MORECAMBE: INCONCLUSIVE.
    *set: alhambra_answer = unasked
    *effects: WIL+2, INT-2, HAP+1
    *remember Found the eighth bandsman, and did not ask

*scene story
"The water was up to the counter and I thought, they'll count us in a minute, and then it's back to the Homes. So I put the jacket on and picked up something to carry. And Ronnie's going along the bank, five, six, seven, and he gets to me. And he looks. And he says, 'Seven.'"

She did thirty-eight years on the drums, the first ten as Eddie. Liners, mostly.

*if alhambra_shoe
    You get out the jar, with the shoe you dived for. She holds it up to the window and turns it round. "I went to Morecambe in one shoe," she says. "Don't think I want it."
*endif

"I got the paper sent on, for a month. I wanted to read about me being drowned. I thought there might be a wreath." The foot has stopped. "'No lives lost.' Two hundred people handed me their coats. Did nobody ever say, where's that girl?"

> "No. Nobody did."
    "No," she says. "Well, I'd sooner know." After a bit the foot starts up again. "Took you long enough," she says, and you realise that she is counting you.
    *effects: WIL+2, HAP-2
> "I did."
    "You weren't born."

    You say you came as soon as you could. She makes a noise down her nose, and sends you to find the trolley, and when you get back she has done something to her face with a napkin.
    *effects: HAP+2, WIL-1

She says you can do what you like with it. She'd as soon be left in peace, but then she would have said that at fifteen.

> Write it up, and make the town read it
    It is thirty-two pages, stapled, and sells a hundred and twelve. The library retypes the caption. Edie has a copy sent, and returns it with one correction, to the make of the cymbal.
    *set: alhambra_answer = published
    *effects: CHA+2, VIT-1
    *remember Named the eighth bandsman: Edie Pask
> Keep it, as the band did
    "That makes nine of us, then," she says. She has you shake on it, and nearly breaks your hand.

    At home people ask, as they always have, whether you've found your man yet. You say no.
    *set: alhambra_answer = kept
    *effects: WIL+2, CHA-2
    *remember Kept the Saline Seven's secret
