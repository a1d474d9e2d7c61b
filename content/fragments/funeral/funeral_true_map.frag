---
id: funeral_true_map
title: Hilda
age: 35-46
weight: 100
requires: job = undertaker
---
*use
    job, dead_man, funeral_prosser, money
*enduse
*declare
    enum funeral_blind { shown, secret }
*enddeclare

Miss Sowerbutts has left you the business, the hat, and the roller blind that shows where everyone in the cemetery has really drifted to. She is making good progress herself, towards the gasworks.
*set: money += 1

You are out with the rod one dawn, bringing it up to date, when a voice says, "She's not there, is she?"

It is Mr Sugden, who has come every day for twenty years to read the paper to his wife. He is on his folding stool. He has been watching you knock on things.

"I've thought so for a while," he says. "It's been like talking to her when she'd gone in the other room."

You know just where Hilda Sugden is. She's twenty feet off, under the tap. About six years ago she fell in with a Mr Devereux, a commercial traveller, and they have been going along side by side ever since, touching at the shoulder.{if funeral_prosser = told} You once told a widow worse, and both of you lived.{elseif funeral_prosser = let_lie} You have kept a tramp in a magistrate's grave all these years without its troubling your sleep.{endif}

> Take him back to the office and pull down the blind
    He finds her himself, with his finger. "Who's this?"

    You tell him what you know, which is hosiery.

    "She always did get talking to people," he says. Next day the stool is by the tap, and he is reading out the racing as well, in case Mr Devereux follows it.

    He can't keep a secret. By summer there is a queue at the office, and on Sundays the town is to be seen standing bareheaded in the car park, the allotments and the fourth green. The monumental mason takes it personally.
    *set: funeral_blind = shown
    *set: money -= 1
    *effects: HAP+3, CHA+1, WIL-1
    *remember Showed the town where its dead had got to
> Tell him she is exactly where he left her
    You put the rod down at the foot of the grave and, by luck, somebody is passing. _Knock._

    "There," you say.

    He has to take his glasses off. He says he's been a silly old man, and opens the paper, and begins on the council notices for the benefit of a girl who died of diphtheria in the old Queen's time, and who will be with him until about March.
    *set: funeral_blind = secret
    *effects: CHA+1, HAP-2, WIL+1
    *remember Kept the secret of the cemetery
> Sit down on the kerb and ask what she was like
    *requires: dead_man = stayed_out
    It is what you did as a child, on the stairs with Mr Yarwood's widow and a plate of ham, and you have never found anything better. He tells you for two hours. She could whistle through a blade of grass; she was once rude to a bishop. She would never stop in one place at a dance.

    "No," he says, folding the stool, "don't tell me. I'd only cramp her style."
    *set: funeral_blind = secret
    *effects: HAP+2, INT-1
    *remember Never had to tell Mr Sugden where his wife was
