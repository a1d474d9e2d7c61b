---
id: feud_notelets
title: Correspondence
age: 23-32
requires: played:feud_pear && !garlick_gone
weight: 80
---
*use
    garlick_gone, feuding, feud_first
    character garlick
*enduse
*declare
    count feud_malice
*enddeclare

The yard key has come down to you, since nobody else will go. {garlick} has stayed on in her parents' house, and works in the rates office. Her pear tree, still travelling, has pushed through the fence and stands half in and half out, wearing the planks like a collar.

_Monday._ (Violets.) _It has been noticed that somebody's washing line has been tied to a tree that is not theirs. The tree has feelings about those underthings. A Well-Wisher._

> Reply that the line is tied to your half
    *set: feud_malice += 1
    _Wednesday._ (Robin on a spade.) _A tree does not have halves. If a person put their head over a fence it would not become the neighbour's head. Although some could do with one._
    *effects: INT+1
> Untie the line
    _Wednesday._ (Robin on a spade.) _It has been noticed that somebody has suddenly stopped using a tree, as though it were not good enough._
    *effects: WIL-1

_The following Monday._ (Kittens in a boot.) _Seventeen pears fell on the east side last week and only fifteen have been handed in. {if feud_first = ate}We all know who has form.{elseif feud_first = halved}It is no use sending halves.{else}They are not to be thrown.{endif} Wasps are no excuse._

> Send her an invoice for storing the tree
    *set: feud_malice += 1
    _By return._ (Plain.) _Enclosed please find invoice for shade._
    *effects: HAP+1
> Leave two shop pears on her step
    _By return._ (Plain.) _These are Conference._
    *effects: HAP-1

Then there is nothing for three weeks. You find that you are going to the yard oftener than the washing needs. Her curtains are shut, and a man in a black coat calls, and you hear in the butcher's that it was her mother.

_Undated._ (Violets, but the wrong way up.) _Somebody's gate has been squeaking. It could be heard all through the service._

You have not got a gate.

> Write back that you'll oil it
    You go down that evening with a can, and stand where she can see, and oil the air at about the height of a hinge.

    _Thursday. That is a little better._

    You consider the matter closed, and resolve to answer no more of them. They keep coming, every Monday. You put them in a shoebox.
    *if feuding
        *set: feuding = false
    *endif
    *effects: CHA+2, WIL+1, HAP-1
    *remember Oiled a gate that did not exist
> Give her the fight she is asking for
    You buy a gate. It takes all Saturday to find one bad enough. You hang it on two posts in the middle of the yard, leading nowhere, and swing on it.

    The curtains fly open. By morning there are four pages, on both sides, in a firm hand, and she has been seen eating.
    *set: feud_malice += 1
    *if !feuding
        *set: feuding
    *endif
    *effects: HAP+3, CHA-2
    *remember Bought a gate in order to squeak it
