---
id: exchange_cards
title: Three Cards
age: 18
kind: milestone
---
*use
    born, schooling, nativity, egg_baby, dead_man, pit_dark, money
    birth_temper
*enduse
*declare
    character oyelaran { name: Mrs Oyelaran, pronouns: she_her, role: "of the Labour Exchange", gone: oyelaran_gone }
    character clive { name: Clive Pugh, pronouns: he_him, role: "your eternal colleague", gone: clive_gone }
    place board { name: the Subsidence Board }
    place baths { name: the Brine Baths }
    enum job { none, miner, assessor, nurse, undertaker, comic, pickler }
*enddeclare
*tmp flag desk = false
*tmp flag living = false
*tmp flag funny = false
*if born != jackers && (schooling = grammar || born = brunlows || INT >= 58)
    *set: desk
*endif
*if dead_man != looked && (VIT > WIL || egg_baby = hatched) || VIT > WIL + 10
    *set: living
*endif
*if born != chippy && (CHA >= WIL || nativity = improvised)
    *set: funny
*endif

*if birth_temper = roarer
    You have been telling the queue at the Labour Exchange what you think of the wait, and a hatch has gone up. "That one next," says {oyelaran}. "Before it goes into politics." She has you by the hands before you have sat down, and turns them over like fish.
*elseif birth_temper = watcher
    You have sat in the Labour Exchange for three mornings without taking a ticket, to see how it is done. On the fourth {oyelaran} comes out and sits beside you. "Well?" she says. "Do I get the job?" Then she takes you in by the hands, turning them over like fish.
*else
    {oyelaran} of the Labour Exchange has asked to see your hands, and is now turning them over like fish.
*endif

She came from Ibadan to read law, stopped in Ollerwich to change trains, and saw how things were being done. Since then she has placed half the town. She follows up. Men of fifty, seeing her hat in the street, start walking as though they are on their way to something.

"{if schooling = grammar}The grammar school. So you have Latin and cannot lift{elseif schooling = truant}The school says it has heard of you. We shall put 'outdoor type'{else}Pump Street seniors. You have made a pipe rack{endif}." She writes it down. "{if born = brunlows}Your mother's people own the works, so naturally I cannot send you there. You would be dropped in something.{elseif born = boat}Address, 'the canal'. Which part? 'It varies.'{elseif born = chippy}Your family has telephoned twice to say that you are to be a barrister. I have none in.{elseif born = pub}Raised in a public house. Then you have heard every excuse, and we can save time.{elseif born = prefab}You are the baby from the hole. I sent a cardigan.{else}Your father lifted my kitchen. It is a pity there is only the one jack.{endif}"

She walks her fingers along a wooden drawer, draws out three cards, and lays them face up.

> The mine: "Steady, dry, no windows"
    *requires: !desk
    "They dig a little salt for the roads, and in the holes they keep the government's old papers. It is fourteen degrees all year. You will never again know what to wear on top."{if pit_dark = screamed} She checks the back of the card. "They remember you from the open day. They have asked for you particularly."{endif}
    *set: job = miner, money += 1
    *effects: VIT+2, CHA-1
    *remember Went down the mine
> The Subsidence Board: "Junior assessor, own bicycle"
    *requires: desk
    "You will go into people's houses on behalf of {board}, look at the worst thing that has happened to them, and say what it comes to. There is a pension. Do not accept cake."
    *set: job = assessor, money += 1
    *effects: INT+2, HAP-1
    *remember Joined the Subsidence Board
> The infirmary: "Probationer nurse, must not mind damp"
    *requires: living
    "At {baths}, round the back. The pay is an insult and the shoes are a punishment. In seventeen years nobody I have sent there has come back to ask me what it is all for."
    *set: job = nurse
    *effects: WIL+2, VIT-1
    *remember Started as a nurse
> Sowerbutts, undertakers: "Quiet person wanted"
    *requires: !living
    "{if dead_man = looked}Miss Sowerbutts has had your name down since you were so high. Something about a pair of spectacles.{else}Show me a face with nothing on it. Less. Less. There.{endif} It is the one trade in this town that benefits from things going into the ground."
    *set: job = undertaker
    *effects: WIL+1, CHA-1
    *remember Was apprenticed to an undertaker
> The Hippodrome: "Second comic, short notice, strong back"
    *requires: funny
    She keeps a finger on it. "I am obliged to display this card. I have been watching you in the queue, making the others laugh, and I thought, what a pity, that one will take it." The finger lifts. "We shall call it experience."
    *set: job = comic, money -= 1
    *effects: CHA+2, WIL-1
    *remember Went on the stage, against advice
> Gaskin's Pickles: "Onion line, immediate start"
    *requires: !funny
    "It is always an immediate start. But old Gaskin has no children and no ideas, and you have been reading my papers upside down since you sat. Watch how the place is run. Then do otherwise."
    *set: job = pickler
    *effects: INT+1, HAP-1
    *remember Started on the onion line at Gaskin's
> Say that you would rather not, if it's all the same
    "Rather not which?"

    You indicate the cards, the drawer, and the general direction of Monday.

    The typing stops in the back office. Mrs Oyelaran takes off her glasses and looks at you as a climber might look at a north face. Then she takes out a fresh card, a pink one, and writes your name on it in ink.

    "Alternate Thursdays, ten o'clock," she says. "I have never lost one yet."
    *set: job = none, money -= 1
    *effects: HAP+3, WIL-2
    *remember Declined to be employed

On the way out you hold the door for a damp, smiling youth who has just pulled the handle off it. "{clive}," he says, giving you the handle. "What did you get? I'll probably do that."
