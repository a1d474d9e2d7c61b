---
id: end_idle_out
title: Sorry We Missed You
kind: ending
age: 36+
weight: 30
requires: job = none
requires: home != almshouse
requires: played:idle_parcels
---
*use
    home
    job, retired, idle_terms, idle_truce, idle_ruling, oyelaran_gone, ran_away, lookout
*enduse

The knock comes at ten past eleven, when the sun has just got round to the chair. You know every knock in Ollerwich, and this isn't one of them. It's quite patient. It sounds like someone with a long round who has been told that you are always in.

You think of the hall, and what is in it: a set of tyres, a christening cake, somebody's mother's ashes. {if idle_terms = biscuit_tin}The tin wants emptying.{else}Every soul in town owes you a favour, and it seems a pity, now, not to have asked for something big.{endif} {if idle_ruling = stopped_it}If you had let them put in the lockers, this could have been left in one.{elseif idle_ruling = let_it_come}You'd have thought it could go in a locker.{endif}

{if oyelaran_gone}It crosses your mind that Mrs Oyelaran has had some time there now, and will have found you something.{elseif idle_truce}You have a certificate saying you are exempt, but it's upstairs.{else}And it's Thursday tomorrow. Mrs Oyelaran will think you have done it on purpose.{endif}

The knock comes again. {if ran_away = bus}You did go out once, on the 41, with a tin of peaches. It was all right.{elseif ran_away = turned_back}You set off once with a tin of peaches, and thought better of it, and have never seen cause to revise that.{elseif lookout = took}You could whistle, as you did for Vic, but there's nobody to warn.{endif} You have answered that door four hundred times a week, and it strikes you that you could simply not. You could sit here in the sun, {if retired}a retired person, {endif}doing absolutely nothing. It's what you always meant to do, and somehow there has never been time.

It is lovely. You were right about it all along.

The postman finds you at noon. He stands for a while with his cap off, and then, since there's nobody else to take it, puts a parcel gently on your knee.
*die Natural causes, at home, where else
