---
id: single_new_management
title: Under New Management
age: 58-70
weight: 70
requires: partner = none && single_table
---
*use
    partner
    single_table
*enduse

Mr Scalzo has gone home to Sicily, which he left at four and does not like, and the Taormina is now called Graze. The net is down. Where your table was there is a bench twenty feet long, made out of a gymnasium.

"So have you been to us before?" says a boy with a pencil through his ear.

You have been every Friday for longer than he has been alive. You have been with influenza, and on the evenings of funerals. You say that you have looked in.

"So it's all about sharing," says the boy. "We pop you in with whoever, and the plates come when they want."

It is ten to eight on Friday, and your feet have brought you here without asking.

> Ask him to look in the cellar
    *if random(20) + CHA >= 58
        It is under a tarpaulin, with its lamp. There is a luggage label tied to it in Mr Scalzo's writing, which the boy reads out: _This goes with the building. Friday, 8. Veal. Do not talk to it._

        They set you up in the corner as a sort of exhibit. Within a month young people are asking if they can book the Solitude Table, and by Christmas there are six, in a row, each with someone at it gazing ahead and chewing, radiant. You nod to one another on the way out.
        *effects: HAP+3, CHA+1
    *else
        He says that he would love to but it isn't really a concept. You come back the next week with a card table and a cycle lamp, and set up on the pavement, and order through the door.

        You hold out from October to February. It is the chest infection that gets it into the paper, and the paper that gets you in.
        *effects: WIL+2, VIT-4
    *endif
    *remember Kept a Friday table for one, under new management
> Get your leg over the bench
    You are popped in with four dental nurses, one of whom is leaving. A plate comes, with three of something on it. By half past nine you have been shown a photograph of Dean and asked what you honestly think, and, having watched thirty years of couples from a position of safety, you tell her.

    There is a hush. "That's _exactly_ what he's like," she says.

    It gets about. Most Fridays now there is somebody waiting by your bit of bench with a photograph. You have not finished a hot dinner since.
    *effects: CHA+3, HAP-2
    *remember Gave opinions on other people's fiancés, on Fridays
