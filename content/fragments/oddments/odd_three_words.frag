---
id: odd_three_words
title: Apple, Table, Penny
age: 70-86
requires: odd_lot = 3
weight: 10
---
*use
    odd_lot
*enduse

The nurse is going to give you three words, and ask for them back later. It's just something they do now, at your age.

She has you draw a clock. She asks who the prime minister is, and says that she'll accept that, though it isn't his name. She has you count backwards from a hundred in sevens, and checks it on her phone. Then her pager goes, and someone comes in about a fridge, and she eats half a cereal bar with her back to you. She has been on since six.

"Right," she says. "What were those three words?"

You tell her.

She looks at the sheet, where she has not written them down. You watch her go along the shelves.

> "Take your time."
    "Was one of them _lemon_?" she says. You say that it's very common, and probably just tiredness, and ask if she has anybody at home. She gets two in the end, with a clue. You tell her you'd like to see her again in six months.
    *effects: HAP+2, CHA-1
> Say you may have got one wrong, and let her pass you anyway
    "That's all right, my love," she says, restored. "Two's normal."

    You have them for the rest of your life. You will lose the names of nephews, and the word for a trivet, but there they will be, every morning, like three people waiting for a bus.
    *effects: CHA+2, INT-1
