---
id: dad_death_shed
title: Nothing Wrong With It
kind: milestone
age: 26-56
group: dad_death
requires: !father_gone && (born = boat || born = brunlows)
requires: chance(5) || age >= 56
---
*use
    job
    born, mother_gone, father_gone, dads_level, dead_man
    character mother
    character father
*enduse

{father} is found {if born = boat}in the shed he built when they came off the boats, which is nine feet long and has a stove{else}in the boiler room at Halite Lodge, on the kitchen chair he has always preferred to the rest of the house{endif}. He has his glasses on his forehead. The doctor says that it would have been like a fuse going.
*set: father_gone

On the bench in front of him, on a clean sheet of newspaper, is your toaster. He took it away on Sunday. There was nothing the matter with it. It is in sixty-one pieces, laid out in rows in the order they came off, and the only record of that order {if job = undertaker}is in your own back room, where Miss Sowerbutts's rule is that you do not do your own{else}has been taken to the undertaker's{endif}.

{if !mother_gone}"I can't have it there and I can't have it moved," says {mother}.{else}With Mum gone there is nobody to tell you to leave it.{endif} So on the night before the funeral you sit down in the chair. The cushion has been mended with a piece of your school coat.

> Put it together
    *if dads_level = learned
        Ask first, he told you, the day he taught you to read a room. Then check. You shut your eyes and go along the rows with your fingers, and each piece has a worn side that tells you what it has been leaning on.
        *effects: INT+1, HAP-1
        *goto works
    *elseif random(20) + INT >= 61
        You start from the bottom right and work backwards. About one in the morning you notice that you are breathing through your nose, with a slight whistle, and have put your glasses, or where glasses would be, on your forehead.
        *effects: INT+1, HAP-2
        *goto works
    *else
        *effects: HAP-2, INT-2
        By dawn you have something the shape of a toaster, and five pieces over. It does one side, and then throws the slice behind the cooker.

        You use it for the rest of its life. You keep the five pieces in an eggcup, and visitors who offer to have a look at it are not asked again.
        *remember Rebuilt the toaster Dad left in pieces, nearly
        *goto after
    *endif
> Wrap it up as it is, and send it with him
    *effects: HAP-2, WIL-1, CHA+1
    You take it round first thing, in the newspaper, with his small screwdriver.

    {if dead_man = looked}You have known since old Mr Yarwood that they put the glasses on, and that it is the glasses that make it wrong. You lift Dad's off his nose and push them up on to his forehead, and there he is.{elseif dead_man = stayed_out}When old Mr Yarwood was laid out you stayed on the stairs, with the ham, and you would like to now. But this time there is a parcel to deliver. It is only Dad, keeping still, as he did when listening for a rattle.{else}They have combed his hair the wrong way. You put the parcel by his right hand.{endif}

    The parcel slides as they lower him. Everyone at the graveside hears sixty-one small parts run down to one end, and several of them look at the coffin as if expecting it to be seen to.
    *remember Buried Dad with a toaster to be going on with
    *goto after

*scene works
The last piece is the crumb tray. On the underside, where nobody would look who was not taking it apart, there is a column of dates in pencil, one for each time he has had it. Against each he has put a note. _Looks tired. Bit better. Has a cough. Did not say much. Laughed._

It takes you a moment to see that they are not about the toaster.
*remember Rebuilt the toaster Dad left in pieces
*goto after

*scene after
*if played:dad_thursday
    *next dad_your_thursdays
*endif
