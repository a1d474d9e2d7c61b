---
id: dessie_lion
title: Dessie's Father
age: 6-8
kind: milestone
requires: friend_lot = 1
requires: chance(40) || age = 8
---
*use
    friend_lot, dessie_lion, dessie_backed
*enduse
*declare
    character dessie { name: Dessie Mottram, pronouns: he_him, role: "a liar from your class", gone: dessie_gone }
*enddeclare

{dessie} gives you half his toffee, the bigger half, and mentions that it was made specially for the King of Spain.

He has ears like a cup and a plaster over one lens of his glasses. So far this term he has been struck by lightning, been to the Moon (not right on it) and had a twin who was sent back. But the main one, the one he keeps returning to, is that his father is a lion tamer. That is why nobody has seen him. You can't just leave a lion.

"He's called Gerald," says Dessie. "The lion. He's got one white foot and he's frightened of umbrellas. I've been in his mouth. Swear down."

Now it is dinner time, and Brian Scragg has him against the coke heap, with a crowd. Brian Scragg's mother says that Dessie's father is just somebody who went for a paper.

"Ask {you}," says Dessie. "{you.They} {you.knows|know}."

You have been round to Dessie's once. There was his mum, and a clothes horse.

> Say that you have met the lion
    *if random(20) + CHA >= 57
        You say that it smelled of wet doormat and you weren't allowed to give it crisps. It is the crisps that do it. The crowd turns on Brian Scragg, whose father is only a fitter.
        *effects: CHA+2, WIL-1
    *else
        Brian Scragg asks what colour it was, and under pressure you say green. You both go in the coke.
        *effects: VIT-2, HAP+1
    *endif

    Dessie is quiet on the way home. "When did you meet him?" he says at last, wistfully. "Was I out?"
    *set: dessie_lion = backed, dessie_backed += 1
    *remember Vouched for Dessie Mottram's lion
> Say that there isn't any lion
    *set: dessie_lion = punctured
    There isn't, and somebody should tell him, and it had better be a friend.

    It goes very quiet. Even Brian Scragg lets go. Dessie takes off his glasses and cleans the side with the plaster on.

    "No, well, there wouldn't be, in term time," he says.

    Next morning he has saved you a place. He seems to have decided that you are a person who needs a lot of things explaining, and that he will have to take you on permanently.
    *effects: WIL+2, HAP-2
> Ask why a lion would be frightened of umbrellas
    *set: dessie_lion = asked
    "One went up in Skegness," says Dessie, "when he wasn't expecting it."

    Somebody else asks what he has for his breakfast. Somebody asks if he is married. By the time the bell goes there are twenty children sitting on the coke with their chins in their hands, and Brian Scragg, who has still got hold of Dessie's collar, is telling people to shush.
    *effects: INT+1, HAP+1, WIL-1
