---
id: end_care_hotel
title: Full Board
kind: ending
age: 74+
weight: 30
requires: played:care_where_to_put_her
topics: dementia
---
*use
    carer, job, widowed, children, child_gone
    nativity, egg_baby, care_plan
*enduse

You seem to have won a stay in a hotel.

You don't remember entering, but it is that sort of family. The room is warm and somebody has sewn your name into everything. The staff are very young. {if carer}One of them lifts you with her back, and you tell her to use her legs, and show her how to do the pillow; she asks if you were in the profession, and you say no, you had a lady staying with you once.{elseif care_plan = paid}There is a fish tank that you feel you have paid for.{else}You keep feeling that it is your weekend to go somewhere, and that Gail will be waiting.{endif}

{if children && !child_gone}A woman with a briefcase comes on Sundays and argues with the management. You hope that she has somebody of her own.{elseif widowed}You have asked them to keep some dinner hot for the other person.{else}A man comes about your feet.{endif} {if job = nurse}At night you do your round, and they let you.{elseif job = assessor}You have drawn their attention to a crack.{elseif job = comic}You are on after the soup.{endif} {if egg_baby = hatched || egg_baby = dropped}At breakfast you put your egg in your cardigan pocket, to keep it warm. You have been trusted with it until Friday.{elseif nativity = spoke || nativity = froze || nativity = improvised}You have a line to say at some point, about how you only looked, and you run over it so as to be ready.{endif}

Some afternoons it is not a hotel. The door has a number that you have to know, and there is an old person in the bathroom mirror, and for a minute or two you understand perfectly where you are and what has happened to you. You are told afterwards that you were shouting.

Tonight you wake at twenty past three, and somebody is calling you, out in the street. It is your whole name, the way it goes when it is getting dark and your tea is on the table. {if played:care_night_walk}She has been looking for ever such a long time.{else}She doesn't sound cross.{endif}

It is odd how easily you get up. You did not mean to worry anyone. You were only round the corner, all along, playing at something, and you lost track.
*die Old age, at twenty past three
