---
id: rest_charter_raid
title: The Pale Oblong
age: 72-82
requires: rest_member && !matron_gone && !queenie_gone
weight: 100
---
*use
    rest_member
    matron_gone
    queenie_gone
    coin_trick
    rest_charter
    home
    rest_trade
    character matron
*enduse

*tmp count noise = 0
There is a poster in the hall about hand-washing, and round the edge of it, on the wallpaper, a pale oblong four inches bigger. Miss Adeyemi, who was a magistrate, has been looking at it for a year. She says that is where the founder's charter hung until the week {matron} came, and that nobody takes down a thing like that because of the frame.

So on the night of his salsa class Queenie has herself delivered to the office in a laundry hamper, and at nine she lets you in. {if home != almshouse}You are supposed to have gone home; you have been standing behind the coats since tea.{endif} Mr Fitton is keeping watch, and will signal by coughing, although he also coughs.
*goto office

*scene office
{if noise = 0}The office smells of hot plastic.{elseif noise = 1}Out in the passage, Mr Fitton coughs. You both wait. It seems to have been an ordinary one.{else}Headlights cross the ceiling. Mr Fitton is coughing like a man reading out a list.{endif}

> Try the filing cabinet
    *once
    *set: noise += 1
    You are in it. _Bright, can be oppositional. {if rest_trade = baron}Query source of puddings.{elseif rest_trade = informer}A real team player!{else}Watch.{endif}_ Behind you are the dead, all of them, and he has kept their birthdays.
    *goto office
> Try the desk
    *once
    *set: noise += 1
    Eight chip pans, labelled. A rejection from the police force, soft with folding. A book called _Be Liked_.
    *goto office
> Look where he never looks
    *requires: coin_trick = learned || coin_trick = exposed
    {if coin_trick = learned}They look where you're sorry, Uncle Marvo said, on the stairs, with his shoes off.{else}You have been watching people's other hands since you ruined a birthday party.{endif} Whenever the founder is mentioned Mr Lovelady gazes sadly at the safe, and his other hand pats the laminator. You lift it up.
    *effects: INT+1
    *goto found
> Move everything that will move
    *set: noise += 1
    It takes some time and most of your back. It is under the laminator.
    *effects: VIT-2
    *goto found

*scene found
He has laminated it. Queenie holds the torch.

_Item, that each of the said Poor shall have daily one Quart of good Ale. Item, that the said Poor shall at Michaelmas, if any one of them call for it, by Voices choose their Warden, and may put him out._
*set: rest_charter

"A quart," says Queenie. "_Daily._" She has not got to the second item.

*if noise >= 2
    The light goes on. He is in a shirt with ruffles.

    "Have we got a bit muddled about where our bedroom is?" he says, but he is looking at what you are holding, and his voice has a crack down it.

    > Be muddled
        You ask him if this is the boat for Ireland. It is horribly easy. He leads you out by the elbow with the charter flat against your spine, and for months afterwards people speak to you slowly.
        *effects: CHA-2, WIL-1
    > Read it to him
        You do both items. He says that it isn't legally, that the trustees felt, that two pints on top of those tablets. Then he sits down on the hamper. "They'd pick somebody fun," he says.
        *effects: WIL+2, HAP-1
*else
    You are out by twenty past. It spends the winter on the dinner table, face down, as a place mat. Mr Lovelady wipes it himself.
    *effects: HAP+1
*endif
*remember Burgled the warden's office
