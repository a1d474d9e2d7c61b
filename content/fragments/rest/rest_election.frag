---
id: rest_election
title: By Voices
age: 78-86
kind: milestone
requires: rest_charter && !matron_gone && !queenie_gone
---
*use
    rest_charter
    matron_gone
    queenie_gone
    rest_trade
    job
    rest_warden
    character matron
*enduse

*tmp count votes = 4
Under the charter, the call for a vote on the warden must be made at Michaelmas, and it has taken some time to find anybody who knows when that is. But today, after the prunes, you stand up and bang the charter on the table, and {matron} puts down his tambourine.

You need seven voices. You have four, counting your own. Miss Adeyemi allows a quarter of an hour for corruption.

*if rest_trade = baron
    *set: votes += 1
    The retired headmaster owes you for half a pound of salt, and comes quietly.
*elseif rest_trade = commons
    *set: votes += 2
    The two Mrs Prices remember the mustard spoon, and move their chairs to your side of the room. It takes most of the quarter of an hour.
*elseif rest_trade = informer
    Mr Fitton says he will vote for anyone who can tell him who shopped the chess set. You say it is a time to look forward.
*endif

That leaves the window end, who are frightened. Mr Lovelady knows which of them takes the pink tablet. He came out at four in the morning when Mrs Ng saw her mother in the wardrobe, and he looked in the wardrobe.

> Promise them the ale, and chips
    *if random(20) + CHA >= 56
        *set: votes += 3
        You do the chips slowly, from the fat onwards. When you get to the vinegar, a man who has not spoken since June says "Aye."
    *else
        *set: votes += 1
        You go on too long, and two of your own supporters have to be woken. One waverer comes over, under the impression that the chips are here now.
    *endif
> Show them you know about the tablets
    *if job = nurse || random(20) + INT >= 58
        *set: votes += 3
        You go round the room from memory, colour and hour, and finish with Mrs Ng's mother. {if job = nurse}It is only a ward round. Your feet start hurting out of habit.{else}You have been up three nights with the bins.{endif}
    *else
        *set: votes += 1
        You give Mr Fitton something for the menopause. It is felt that you tried.
    *endif
> Offer him terms: he stays, and so does the charter
    *set: rest_warden = incumbent
    He asks for a moment in the Quiet Room. When he comes out he has taken off all the lanyards but one.

    He is returned unopposed, for a year, on conditions: ale at six, doors at midnight, and a fine of one biscuit whenever he says "we" and means somebody else. "I think we can all live with that," he says, and pays.

    Queenie doesn't speak to you for a week. She had been sewing a flag.
    *effects: INT+2, CHA-1, HAP+1
    *remember Brought the warden of Pickering's Rest to terms
    *end

*if votes >= 7
    *set: matron_gone
    Miss Adeyemi makes it {votes.words} to put him out. He thanks everybody for their feedback. He goes round with a list of who likes the crusts off, and can't find anyone to give it to, and leaves it on the piano.

    The charter doesn't say that the warden can't be one of the Poor. Everyone is looking at you.

    > Take the keys
        *set: rest_warden = elected
        There are two dozen of them. They pull your cardigan down on one side.
        *effects: WIL+1, HAP+1, VIT-2
        *remember Overthrew the warden of Pickering's Rest, and took the keys
    > Propose Queenie
        *set: rest_warden = assistant
        She accepts from the top of the sideboard. Nobody saw her get up there.
        *effects: HAP+1, WIL-1
        *remember Overthrew the warden of Pickering's Rest
*else
    *set: rest_warden = incumbent
    Miss Adeyemi makes it {votes.words}. Mr Lovelady has been chosen by a free vote, and it goes through him like a hot drink. Nobody has ever picked him for anything. He is so moved that he concedes the ale and the gate, and he forgives you in front of everybody, holding both your hands.
    *effects: HAP-3, CHA-1, WIL-1
    *remember Led a rising at Pickering's Rest, and was forgiven
*endif
