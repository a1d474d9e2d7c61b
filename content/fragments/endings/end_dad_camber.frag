---
id: end_dad_camber
title: Mind the Camber
kind: ending
age: 18-45
weight: 5
---
*use
    child_born_at
    born, job, partner, children, father_gone
    pit_dark, deep_end
*enduse

You take the short cut by the tannery. {if !father_gone}Dad has always said that it saves four minutes.{else}It is Dad's short cut, and you still hear it in his voice: left at the pump, and keep well over.{endif} It is a fine night, and you have a bag of chips inside your coat, and you are thinking about whether you could get away with a different haircut.

The road was there at teatime. Several people confirm this afterwards.

There is less to it than you would think. You take a step, and it goes on. {if deep_end = jumped}It is like the top board at the Baths, the same cool rush up the legs, and you catch yourself pointing your toes.{elseif pit_dark = sang || pit_dark = held_hand || pit_dark = screamed}It is the dark they showed you down the mine, when you were small and they put out the lamps. So this is where they keep it.{elseif born = prefab}You think, quite distinctly: it missed me the first time.{else}You are chiefly concerned for the chips.{endif}

{if job = assessor}Your own office has to price it, and they are generous, within the guidelines.{elseif job = undertaker}The firm does you at cost, and remarks that you had done the hard part yourself.{elseif job = comic}It gets a bigger notice than any you had in the profession.{elseif job = miner}The lads say that you are the first of them ever to go in early.{else}The Board puts a rope round it, and a lamp.{endif} {if partner = tadek || partner = bernie || partner = lal}At home the light is left on until the police come.{endif} {if children && age - child_born_at < 7}Josie is told that you will not be coming back, and asks when, then.{elseif children}Josie asks who is in charge of roads, and writes down the name.{endif}

{if !father_gone}When it has been filled and rolled, Dad goes down there one night with a lamp and a straight edge, and has it all up, and does it again properly. It is the best forty feet of road in the county. He goes round by the bypass for the rest of his life.{else}It is filled and rolled by the end of the month. It settles, as they do, and leaves a slight dip, and children in the backs of cars ask to be driven over it again.{endif}
*die A hole in Tannery Lane
