---
id: odd_cycling_caution
title: Particulars
age: 16-21
requires: odd_lot = 1 && !sergeant_gone
---
*use
    odd_lot, sergeant_gone
    character sergeant
*enduse

It is one in the morning and you are carrying a traffic cone. You could not say when it joined you.

"Is that yours?" says Constable {sergeant}, from a doorway.

> "I'm taking it back."
    "Good. I'll come with you."

    You walk for an hour and ten minutes, with the law a pace behind, looking for a hole. At last you find some roadworks with a gap in the line, and set it down. It is a different colour from the others.

    "There," says Bligh. "Its mother will be pleased."
    *effects: WIL+1, VIT-1
> "Yes."
    She takes down a description, and your address, and says that she is glad to see a young person with an interest. Every year or so, for a long time, she will stop you in the street and ask how it is getting on. You have to keep it. It moves house with you.
    *effects: CHA+1, HAP-1
    *remember Owned a traffic cone, under oath
