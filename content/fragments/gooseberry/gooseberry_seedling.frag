---
id: gooseberry_seedling
title: Application to Register a Variety
age: 47-58
requires: obsession = gooseberry
weight: 60
---
*use
    children
    gooseberry_best
    gooseberry_hedley
    money
    mother_gone
    obsession
    pip
    character mother
*enduse

*declare
    enum gooseberry_name { maureen, second_best, good_enough }
*enddeclare

_National Gooseberry Register. To be completed in ink by the raiser._

_(a) Parentage._ {if pip = planted}Lomas's Reluctant (from the twig he gave me on his deathbed){elseif pip = swapped}Lomas's Reluctant (a cutting, taken at night through the Crimps' fence; it was mine to begin with and the torch was faulty){else}Lord Derby{endif}, crossed with something growing out of the wall of the gents' at the station.

_(b) Years in raising._ Fourteen.

_(c) Number of seedlings destroyed._ Two thousand and six.

_(d) Colour._ Like a bruise on the fourth day.

_(e) Habit._ Sprawling, vindictive. Has had the postman's sleeve off.

_(f) Heaviest berry to date._ Thirty-four pennyweights, witnessed by {if gooseberry_hedley = exposed}H. Crimp, from the pavement, through binoculars{else}H. Crimp, who asked to sit down{endif}.

_(g) Flavour._ Not known.

_(h) Has the raiser made any sacrifice in connection with the variety that the Registrar ought to be aware of?_ This is not on the form. You have been at the table a long time, and have started answering questions of your own. You have not seen the sea in July since you were a child. {if children}Your daughter once asked, in front of a teacher, whether she was allowed to be ill before the show or had to wait.{else}Somebody once asked you to go to Portugal, and you said, "What, in the swelling season?"{endif}

_(i) Name._ This cannot afterwards be changed.

*set: gooseberry_best = 34

> Maureen, after your mother
    *set: gooseberry_name = maureen
    *if mother_gone
        She entered things all her life and never got her name on any of them. The certificate says _Maureen: late, hardy, resents being moved._ You take it up to the cemetery and read it out, and a man at the next grave says that his was the same.
    *else
        You take {mother} the certificate. It says _Maureen: large, late, somewhat hairy._ She reads it twice and asks if there's a cash alternative. You hear afterwards that she has shown it to the whole of the bus.
    *endif
    *effects: HAP+2, INT-1
    *remember Bred a gooseberry and named it after Mum
> Crimp's Second Best
    *set: gooseberry_name = second_best
    It goes into the national list, and the catalogues. It turns out to do well in cold districts. In years to come it will be grown in Norway and Tasmania by people who suppose that there was a man called Crimp, and that this was not quite the best he could do.

    Hedley orders three, under his own name, and pays by return.
    *effects: HAP+2, CHA-2
    *remember Bred a gooseberry out of spite
> Good Enough
    *set: gooseberry_name = good_enough
    You mean it as a resolution. You post the form and book a fortnight at the coast, for July, and get as far as the Wednesday, when a cloud goes over the crazy golf in the direction of home.

    The taxi is ninety miles. But you had three days, and you paddled.
    *set: money -= 1
    *effects: VIT+2, WIL-2
    *remember Bred a gooseberry called Good Enough
