---
id: rest_complaints
title: The Book in the Hall
age: 80-90
requires: played:rest_election && !queenie_gone
weight: 60
---
*use
    queenie_gone
    rest_warden
*enduse

One fruit of liberty at Pickering's Rest is a Complaints Book. {if rest_warden = elected}As warden, you read it every night in bed.{elseif rest_warden = assistant}Warden Zammit has made you her Home Secretary, and does not read.{else}Mr Lovelady points out that it was your idea, and has made you Residents' Champion, with a lanyard.{endif}

_Monday._ The ale is flat.\
_Monday._ The ale is too lively.\
_Tuesday._ Somebody has been at my prunes. I have numbered them.\
_Wednesday._ Now that we can stay out till all hours I find I have nowhere to go. I did not know this before.\
_Thursday._ Prunes 4 and 7.\
_Friday._ When is Movement to Music? I know we abolished it.\
_Saturday._ Things were better under the old system, when it was somebody's fault.

On Sunday Mr Fitton, exercising his rights, goes out after supper in a frost with his quart inside him, and is brought back by a taxi driver with his wrist broken in two places. He is ninety-three. He says it was the best night he has had in years, and that he can't now do his own trousers.

You sit up with the gate key in front of you. You catch yourself thinking that nine o'clock would be reasonable. Half past eight in winter. You think, in Mr Lovelady's voice: we really can't be trusted, can we?

> Lock the gate, and take the blame
    The notice goes up on Monday. By Wednesday there is a knocking on the water pipes at night, going from cottage to cottage, and it leaves you out.

    They look ten years younger. Queenie has been seen measuring the laundry hamper.
    *effects: WIL+1, CHA-3, HAP-1
    *remember Became the sort of person who locks the gate
> Leave it open, and sit up for them
    You take a chair into the porch, with a rug and a bag of grit. Most nights nobody goes out at all, but they like to come and look at the gate, and tell you that they might.

    You do Mr Fitton's trousers for six weeks. Neither of you refers to it.
    *effects: VIT-3, CHA+2, HAP+1
> Resign, and write something in the book
    *if rest_warden = elected
        *set: rest_warden = assistant
        Queenie takes the keys, and has lost them by tea, on purpose, in a loaf.
    *endif
    You put that the custard is a disgrace and you would like to know who is in charge. It is like getting into a bath.

    Prunes 4 and 7 were you.
    *effects: HAP+2, WIL-3
