---
id: faith_partings
title: Partings
age: 72
kind: milestone
requires: !pastor_gone || !doctor_gone
---
*use
    doctor_gone
    pastor_gone
*enduse

# Unseen. In lives that miss their farewells, the minister has died and the doctor retired by now.
*set: pastor_gone, doctor_gone
