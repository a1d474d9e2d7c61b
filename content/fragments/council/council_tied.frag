---
id: council_tied
title: Seven All
age: 41-46
requires: council_seat
weight: 80
---
*use
    council_seat
    mayor
*enduse

*declare
    enum council_vote { lavatories, library, shelter }
*enddeclare

There is enough in the budget for one thing. Seven councillors want to save the branch library. Seven want to save the public lavatories. They have not spoken since February, and have been unable to agree on a mayor, so it is resolved that the chain should go to the fifteenth member, who was out of the room.

You come back from the sandwiches and it is put over your head. It weighs nine pounds.

*set: mayor

"The Mayor has the casting vote," says Mr Ince, the Town Clerk. "There is a ten-minute adjournment, during which it is usual to be got at."

*goto corridor

*scene corridor
> Be got at by the library
    *once
    Councillor Mrs Bell backs you against a radiator. She says there is a boy who comes in every day at four and reads the encyclopaedia, because of what it's like at home. He has got to M. "Do you want to be the one who tells him there's no N?"
    *goto corridor
> Be got at by the lavatories
    *once
    Councillor Dyce says that there are three hundred old people in this town who plan their day like a polar expedition, from depot to depot. Shut Market Street and they will stop going out. "Nobody writes to the paper," he says. "Nobody says, 'I owe everything to that toilet.'"
    *goto corridor
> Ask Mr Ince what he would do
    *once
    He says that in thirty years he has never had an opinion, and that he puts his digestion down to it. He adds, looking at the ceiling, that the Mayor may move an amendment, and that nobody has ever read one.
    *goto corridor
> Vote for the library
    The lavatories are sold to a man who does nails. Within a month the library's issues have trebled, and the librarian is puzzled by all these pensioners who come in at a fast shuffle, snatch the first book by the door, and ask for the staff key.

    Several of them are found to have read it.
    *set: council_vote = library
    *effects: INT+2, CHA-2
    *remember Became mayor, and saved the library
> Vote for the lavatories
    You are booed in the street by people with very good vocabularies. The books go in a skip. You go down after dark with a wheelbarrow and get out N to Z, and have a shelf put up in the attendant's cubby-hole, where there's a heater.

    At four the next day there is a boy in there, on an upturned bucket, starting on Narwhals.
    *set: council_vote = lavatories
    *effects: HAP+1, VIT-1, INT-1
    *remember Became mayor, and saved the lavatories
> Move an amendment about your bus shelter, which still faces the hedge
    *if random(20) + INT >= 60
        You word it so that each side thinks it humiliates the other, and it passes unanimously. It provides for a feasibility study on the shelter, to be conducted over many years, from premises which must have a reference section and a toilet. Both buildings are requisitioned and kept exactly as they are.

        Mr Ince looks at you as a man might who has heard his dog say good morning.
        *effects: INT+2, HAP+2
    *else
        It passes because nobody is listening. Both buildings close, and the entire sum goes on a consultant, who reports after two years that the shelter is facing the wrong way.
        *effects: CHA-2, HAP-3
    *endif
    *set: council_vote = shelter
    *remember Became mayor, and commissioned a study
