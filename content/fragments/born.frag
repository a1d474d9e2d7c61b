---
id: born
title: Born
age: 0
---
You are born.
