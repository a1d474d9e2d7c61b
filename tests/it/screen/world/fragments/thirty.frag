---
id: thirty
title: A Quiet Year
kind: milestone
age: 30
---
*use
    has_goat
*enduse
Nothing crosses but the post.
*if has_goat
    *set: has_goat = false
    The goat leaves with it.
*endif
*effects: HAP-9, CHA+12
