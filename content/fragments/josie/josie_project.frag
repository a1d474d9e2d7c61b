---
id: josie_project
title: An Old Person You Know
age: 66-75
weight: 180
requires: grandchild && played:josie_notice && age - josie_wilf_at >= 8 && age - josie_wilf_at <= 11
---
*use
    josie_wilf_at
    bargain
    bernie_blame
    bottle_note
    child_gone
    crook
    dance_lesson
    grandchild
    tadek_ears
    character child
*enduse

*if child_gone
    There is a boy at the door with a clipboard, and a crease between his eyebrows that you would know anywhere.

    "I'm Wilf," he says. "We've got to interview an old person we know. I don't know you, but I thought it'd be two birds. Mum thinks I'm at trampolining."
*else
    Your grandson Wilf has to interview an old person he knows, and has been dropped off with a clipboard. He is a mild, damp, agreeable child, who has never argued with anyone. {child} has had him tested.
*endif

He reads out the questions with his finger. Did you have electricity? Were you in a war? What did you do instead of things?

{if bottle_note = address || bottle_note = lie}You tell him about sending a message by sauce bottle, off the boat lift. He asks how long it took to load.{endif} {if dance_lesson = learned}You show him the Sidestep, holding on to the sink, and he writes down _Had a limp._{elseif dance_lesson = hid}You tell him about the term of dancing lessons you spent in a chair cupboard, and he looks at you with sudden fellow feeling, and asks what sort of catch it had.{endif}

"Last one. What is the worst thing that anybody in our family has done?" He looks up. "That's not on the sheet. It's just that there's something, and nobody'll say, and Mum won't have jigsaws in the house."

> Tell him about the forged notice, and Mr Brassey's mother
    He listens with his mouth a little open. "_Mum_ did?" he says. "Did something _wrong_?" He is lit up like a shop. It appears that he has been living all this time with someone who never has, and finding it a lot to follow.

    *if child_gone
        She rings that night, for the first time in years, to ask how you dare. It takes her an hour and a half. At the end she says that she has not finished, and will have to come on Sunday.
        *set: child_gone = false
        *effects: HAP+3, CHA-1
        *remember Got Josie back by making her furious
    *else
        He gets a gold star, and it goes up on the wall for parents' evening. Josie does not speak to you until Easter. But he has been heard to say "No" to her, twice, and she reports it with her eyes shining.
        *effects: HAP+1, CHA-3
    *endif
> Give him one of your own instead
    {if crook}You tell him that you once stole a building. He asks you to be serious.{elseif bernie_blame = took_it}You tell him about the cabbage field, and who was really driving.{elseif tadek_ears = lent}You tell him that you tuned half the pianos in town with your eyebrows, under false pretences.{elseif bargain = broke}You tell him that you once swore off pink wafers to get a cat back from God, and got the cat, and ate the wafers.{else}You have to think, and are a bit put out at how long it takes, and then at how many there are.{endif} He writes down _Has regrets_ and asks if there are any biscuits.

    *if child_gone
        He comes most Tuesdays after that, and has to be bounced up and down a bit before he goes home, so as to look right. You never ask him to take a message. Once he leaves his coat, and the name tape is in her writing, and you have it on your knee all week.
    *else
        When Josie collects him she gives you a quick, hunted look, and you shake your head very slightly, and she takes your bins out without being asked.
    *endif
    *effects: WIL+2
