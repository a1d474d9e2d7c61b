---
id: odd_wobbly_tooth_market
title: The Going Rate
age: 6-9
requires: odd_lot = 1
requires: born != brunlows
---
*use
    born
    odd_lot
*enduse

It comes out, in the lavatories, that the fairy pays Sharon Birtwistle five times what she pays you. For the same tooth. You get yours out of your hanky and she gets hers, and if anything yours is the better.

Sharon says that she could put it under her pillow for you, and keep a bit for her trouble.

> Go in with Sharon
    It works. Word gets round. By Easter she is handling the whole of the Infants and some of the Juniors, and her father, a quiet man who sells insurance, has paid out on forty-four teeth and made her an appointment with a specialist.

    It is the sheep's that finishes it. That was yours.
    *effects: INT+2, WIL-2
    *remember Defrauded the tooth fairy, through a broker
> Write to the fairy
    You set out the facts and leave them under the pillow, with the tooth withheld.

    The reply is on the back of a gas bill, in very small writing. It says that fairies have different rounds, and some rounds are harder than others, and this one is doing her best. It says that she has been on her feet all day.

    You leave the tooth the next night, and a biscuit.
    *effects: HAP-1, CHA+1
