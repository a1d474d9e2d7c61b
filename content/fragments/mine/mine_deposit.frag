---
id: mine_deposit
title: A Deposit
age: 74-88
weight: 100
topics: bereavement
requires: job = miner && !clive_gone
---
*use
    character clive
    job, clive_gone, mine_prop, mine_stood
*enduse

Sir {clive}, who once brought a roof down on you both, has died in his sleep, during a board meeting, and was re-elected before anybody noticed. His solicitor calls with a carrier bag. The will has one instruction about the ashes, and it is _Leave it with {you}._
*set: clive_gone

There is a note. _Bay Nine if poss. It was the only time I ever had a proper talk with anyone.{if mine_prop = reported} You were quite right about the post.{elseif mine_stood = settled} Sorry about the hams.{else} You never said about the post. I kept waiting.{endif}_

The mine has been shut for years. But a young woman goes down on the first of the month to look at the pumps, and you knew her grandmother.

> Take him down yourself
    She lets you drive. It is four miles, and then a scramble over the old fall on your hands and knees, pushing him ahead of you. You make out a docket, and shelve him between two volumes of herring.

    As you turn to go, the shelf comes off the wall.
    *effects: VIT-3, HAP+3
    *remember Filed Clive Pugh under Fisheries
> Tip him down the air shaft; he won't know
    You say a few words and upend the bag. You had forgotten, after all those years, which way an air shaft blows.

    He goes up about sixty feet, and is last seen heading for London.
    *effects: HAP+1, WIL-2
    *remember Scattered Clive Pugh, upwards
