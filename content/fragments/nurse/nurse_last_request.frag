---
id: nurse_last_request
title: Nil by Mouth
age: 34-45
weight: 100
requires: job = nurse
topics: illness
requires: !convicted
---
*use
    job, dance_lesson, dead_man, nurse_way
    convicted
*enduse

Mrs Zelinski in the side ward is going to die at about five, and has rung to ask what there is to do until then.

She is eighty-nine and was three times Sidestep champion of the county. Her family have been sitting round her since Sunday, and she has finally got rid of them by pretending to rally. She is nil by mouth and strict bed rest. The doctor who wrote that is twenty-four, and asleep in the linen cupboard.

"I'd like a kipper," she says, "or a dance. I'm not unreasonable. I don't expect both."{if nurse_way = rules} You have a name for going by the book, and she has plainly picked you as more of a challenge.{endif}

> Unhook the drip and offer your arm
    *if dance_lesson = learned
        All those Saturday mornings are still in your legs: two down, one across, and the hitch. She stands on your feet. It is like carrying a folded deckchair. You take her the length of Men's Surgical, using the slope, and at the sluice she says, "Who taught you? She's left you with a lazy elbow," and makes you do it again.
        *effects: HAP+4, CHA+1
    *elseif dance_lesson = hid
        You have to tell her that you spent every lesson hiding in the chair cupboard. "Then you've no bad habits," she says. She teaches you the whole of the Ollerwich Sidestep in half an hour, from inside your arms, hissing. You are her last pupil, and she says not quite the worst.
        *effects: HAP+3, INT+1
    *else
        You do a sort of sway, with the drip stand making a third. She bears it for one circuit of the bed. "Well," she says, "that's made it easier to go."
        *effects: HAP+1, CHA-1
    *endif
    *effects: VIT-1
    *remember Danced with a dying champion at four in the morning
> See what can be done about a kipper
    The boilerman has one. You do it in the steriliser. She can't swallow, so she has it on her chest, on a saucer, and breathes it, with her eyes shut, and now and again asks you to turn it over.

    Every instrument on the ward smells until Easter, and there is an investigation.
    *effects: HAP+2, INT-2
    *remember Cooked a kipper in the steriliser
> Ring the family; they will want to have been here
    "Judas," she says.

    They come in coats over pyjamas. She gives you one look across them, then folds her hands and does it properly, with a word for each. Her son stops you in the corridor afterwards, and can't speak, and goes on shaking your hand.
    *effects: WIL+2, CHA+1, HAP-2

She is out by a quarter of an hour.

*if dead_man = looked
    When you have washed her you put her glasses back on, and then take them off again and do them on your apron, as you once did for old Mr Yarwood in his coffin, standing on a pouffe. The students think it's in the manual.
*elseif dead_man = stayed_out
    In the morning, when they have all gone in to look, there's a small boy left over in the corridor. You sat out your own first death on the Yarwoods' stairs, at about his size. You sit down on the floor beside him, and send for some ham.
*endif
