---
id: debt_notice
title: A Card in the Wool Shop
age: 76
kind: milestone
requires: !vic_gone
---
*use
    vic_gone, in_debt, lookout, crime_named_vic
    character vic
*enduse

*if played:crime_night || played:debt_loan || lookout = took || lookout = refused
    A card in the wool-shop window says that {vic} has died, aged eighty-six, and would be sorry if anyone were to send flowers. Nobody risks it.

    {if crime_named_vic}That year, for the first time since you talked, you get a birthday card.{else}Your birthday card comes as usual.{endif} He had done them up to Christmas.
*endif
*set: vic_gone
*unset: in_debt
