---
id: odd_mr_pobjoy
title: Mr Pobjoy
age: 3-5
requires: odd_lot = 2 && !mother_gone
---
*use
    odd_lot, mother_gone
    character mother
*enduse

Other children have invisible rabbits. You have Mr Pobjoy, who is fifty-eight and in carpets.

He arrived in the spring and has to have a place laid. He doesn't play. He sits on the end of the bed with his hat on his knee, and sometimes he sighs, and when {mother} asks what Mr Pobjoy would like for his tea you have to tell her that he can't face anything.

Today she has sat on him, on the bus.

"Well, he should have said," says Mum. "How long is he stopping, do you think? Only it's been five months."

You consult him.

> He has nowhere else to go
    *effects: CHA+1, HAP-1
    "Is there no Mrs Pobjoy?"

    You shake your head, and make the face that you have seen women make at the butcher's.

    Mum moves up. By Christmas she is leaving the wireless on for him when you all go out.
> He is getting off at the next stop
    *effects: WIL+1, HAP-1, INT+1
    She rings the bell for him. The bus pulls in by the cemetery, and the doors open, and stay open for about as long as it takes a heavy man with a sample case.

    "Somebody want this stop or not?" calls the driver.

    "He's just going," says Mum.
