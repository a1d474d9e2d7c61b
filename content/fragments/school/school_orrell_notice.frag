---
id: school_orrell_notice
title: From the Deaths Column
age: 58-65
kind: milestone
requires: !played:school_laredo && !teacher_gone
requires: chance(25) || age = 65
---
*use
    teacher_gone, schooling
    character teacher
*enduse

_ORRELL, Edith Mary. Forty-one years at Pump Street School. At home, punctually. No flowers._
*set: teacher_gone

And directly underneath:

_LAREDO, Tex. Author of "Lead for Breakfast", "Hang Him Again" and others. Same day, same address._

Half the town concludes that {teacher} had a man up there all along, and is delighted for her. You read it twice{if schooling = truant}, with a finger, having left early{endif}. You remember the ink on her hand, and how she used to stand in the classroom door at the end of playtime, feet apart, fingers loose, with the sun behind her.
*effects: HAP-1
