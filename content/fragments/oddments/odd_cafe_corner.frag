---
id: odd_cafe_corner
title: He Doesn't Know, Anyway
age: 70-86
requires: odd_lot = 3
topics: bullying
---
*use
    odd_lot, carer, job
*enduse

The man in the wheelchair has been parked facing the wall of the market café. You know him slightly. He is Mr Okell, who drove the mobile library, and would keep things back for you under the seat.

The one who is paid to take him out is eating Mr Okell's teacake and looking at a telephone. Mr Okell's hand starts across the table towards the plate. It takes a long time. When it has nearly arrived, the other, without looking up, takes a fold of the skin on the back of it and twists.

Mr Okell makes no sound. He puts the hand in his lap, with the other one, and you see that there are a good many marks, some yellow and some new.

{if job = nurse}You have charted marks like that, and written _bruises easily_.{elseif carer}You looked after Mum, and you know how tired a person can get, and you never once.{else}You had thought that you were past being as angry as this.{endif} Your cup is rattling in its saucer.

> Stand up and say what you saw
    *if random(20) + WIL >= 58
        You say it so that they can hear it at the fish stall. You say it again when he tells you to calm down, and again when he calls you sweetheart, and you keep hold of the wheelchair until the market inspector comes. It is forty minutes. You have to be helped to let go.

        Somebody else pushes him now. He does not know you, and flinches when you say good morning.
        *effects: WIL+3, VIT-2
        *remember Stood up for Mr Okell in the market café
    *else
        Your voice goes high, and you lose the word for wrist. He smiles round at the other tables. "Somebody's having a bad day," he says, and a woman asks if you are here with anyone.

        He wheels Mr Okell out, fast, over the step. You think about who is going to pay for it, and when.
        *effects: HAP-4, CHA-1
    *endif
> Get the name off his badge, and write
    You write to the agency, the council and the doctor. You are thanked for your feedback. You write again, every Monday, with the date and the time and which hand, and in the ninth month a woman rings to say that the individual is no longer with them, and that Mr Okell passed away at Easter.

    You ask where the individual works now. She can't tell you that. You get out the pad.
    *effects: WIL+2, HAP-2
    *remember Would not stop writing about Mr Okell
> Take your tea over, and sit down with them
    You turn the chair round from the wall. You order another teacake and cut it small, and you look at the young man the whole time that Mr Okell is eating it.

    They come on Tuesdays, so you do. That leaves six days.
    *effects: CHA+1, HAP-2, WIL+1
