---
id: away_letter
title: From Yourself
age: 26-37
requires: played:away_summer
weight: 60
---
*use
    deep_end
    away_terms
    money
    away_papers
*enduse

The envelope is from Vlissegat, where you once spent a summer and left a work permit. It is addressed to {you} {you.family}. On the back, where it says who sent it, it says the same.

_Dear Sir or Madam or Me,_

_I am well. I write because you should know what you have been doing. You passed the bridge examination with the second-best mark in the province. You have had your appendix out. Mr Oost is retired and you have the cap. At his dinner he held my face and said I had grown so much in that one week of September, and then he winked, so I think his eyes were never so bad._

{if away_papers = given}_You gave me this for nothing and I have never known what to do about it. I was angry for some years._{elseif away_papers = sold}_I paid you fairly, so this is not a thank-you letter. I have since found out the price of the boat._{else}_I have never known if you forgot the card or left it. Please do not tell me._{endif}

_Now the trouble. I am to be married, to a dentist, and the family asks about my childhood. I have my own but it is not suitable. Could you send some of yours? Two or three pieces would be enough. It is a very quiet family._

_Yours (I mean this),_

And there is your signature, rather better than you do it.

> Send the top board at the Baths
    *requires: deep_end = jumped || deep_end = climbed_down
    You put in the ladder, the sticking plaster and the lady with the crossword. {if deep_end = jumped}The reply says that the jump went down well, but the dentist's mother would like to know what you were trying to prove.{else}The reply says that at the wedding the dentist's father made a speech about it: here is a person who will go back down a ladder in front of everybody. He wept. You had always had it filed as a disgrace.{endif}

    After that you write every month.
    *set: away_terms = friends
    *effects: HAP+2, WIL-1
> Send six pages, and ask for the unsuitable one in exchange
    You had not known you remembered the smell of the school radiators. It takes three evenings.

    What comes back is one side of a sheet. There is a village in it, and a goat with a name, and then a paragraph that you read standing up in the hall. You put it in the drawer with your birth certificate. It seems to be yours now, and somebody has to keep it.

    After that you write every month.
    *set: away_terms = friends
    *effects: INT+2, HAP-1, CHA+1
> Point out that a name in use ought to pay rent
    A money order comes by return, with a receipt for you to sign, and every quarter after that. Each has a line of news on the stub, since there is a space. _You are married. You have a boat. You have been a little depressed._
    *set: away_terms = rent, money += 1
    *effects: CHA-2, WIL+1
> Don't answer; there is a law against this somewhere
    No second letter comes. At Christmas there is a smoked eel, with no message, and the next Christmas another.

    You learn long afterwards that the dentist's family were told you had been raised in a lighthouse.
    *set: away_terms = silence
    *effects: HAP-2, WIL+1
