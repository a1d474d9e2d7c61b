---
id: away_visit
title: The House Beside the Bridge
age: 50-61
requires: played:away_summer
weight: 60
---
*use
    away_reclaimed
    children
    away_papers
    place town
*enduse

*tmp count seen = 0
You have come to Vlissegat for two nights, to have a look at how you turned out. It is more than thirty years since the washer-up at the eel house walked off with your name.

{if away_reclaimed}The person who was you sells tickets at the car park now, under a short name issued by the council. The family were allowed to keep the house. You are met off the ferry, correctly, and your bag is carried in a way that you feel in your neck.{else}The bridgemaster meets you off the ferry in the cap.{endif} You were the same height once. {you.They} {you.has|have} kept it better. You turn out to have married a dentist, who says that you must be the cousin, and to treat the place as your own, and there is a short silence.
*goto house

*scene house
{if seen = 0}You are left alone for an hour before dinner.{elseif seen = 1}Downstairs, somebody is laying the table.{else}There is a smell of eel.{endif}

> Look in the wardrobe
    *once
    *set: seen += 1
    Seven shirts, with your initials in the collars. You try on the overcoat. It is a far better coat than you have ever had, and in the pocket is a packet of the same mints.
    *effects: HAP-1
    *goto house
> Look at the photographs on the stairs
    *once
    *set: seen += 1
    Twin boys get larger all the way up. {if children}Neither is a bit like Josie, and you are shocked at how poor a swap they seem.{else}You pick the one you would have worried about.{endif} At the top, in a silver frame, is a picture of {town} cut out of a calendar. It has been hung straight, so the buildings are all wrong.
    *effects: HAP+1
    *goto house
> Put a pencil on the bedside table
    *once
    *set: seen += 1
    It rolls off. You get down and look. Two legs of the bed and two of the table have been stood on beer mats, carefully, before you came.
    *effects: HAP+1
    *goto house
> Go down
    *goto bridge

*scene bridge
After dinner the two of you walk out to the middle of the bridge. {if away_reclaimed}{you.They} still {you.has|have} a key. Nobody has liked to ask for it.{else}A dredger is due at ten.{endif}

"All those years, open it, close it," your host says. "I will tell you something. I hate this bridge. I wanted to be a vet. But I thought, somebody gave up this wonderful life, I had better enjoy it." {if away_papers = sold}A pause. "And it was a whole sock."{endif}

{if away_reclaimed}A dredger hoots. The new bridgemaster is at his supper.{else}The dredger hoots.{endif}

> Take the lever yourself
    *if random(20) + INT >= 59
        Bell, poles, lean. It is all still there in your arm. The road swings out over the water with the two of you on it, and it is every bit as good as you remembered, and by the third ship you are looking at your watch.
        *effects: HAP+2, WIL-1
    *else
        Bell, lean, poles. The order turns out to matter. A man on a bicycle is carried out into the middle of the harbour, where he stands with one foot down, looking straight ahead, waiting for the road to resume. You have never heard anybody laugh as your host does. It sounds unused.
        *effects: HAP+1, INT-1, CHA-1
    *endif
> Say that it is not too late to be a vet
    It is much too late, and you are told so, with figures. But the next card has a paw print on it. {you.They} {you.is|are} holding animals still on Saturdays, unpaid, and {you.has|have} been bitten by a swan.
    *effects: CHA+2, VIT-1
> Say that you have thought about this bridge every day of your life
    "On the bad days?"

    Mostly, you say.

    "Yes. I have {town} for that." {you.They} {you.pronounces|pronounce} it as it is spelled. You let it go.
    *effects: HAP-2, INT+2
*remember Went back to Vlissegat and stayed with the life not taken
