# A scenario for each note in ../asia.yaml. Its title is the note's id.
title: over-limit
players:
  White: {}
  Black: {forest: [Asian Koel, {bird: Black Stork, eggs: 4}]}
steps:
  - lay eggs
  - lay egg on Black Stork
  - expect: {Black Stork.eggs: 5}
---
title: over-limit-only-here
players:
  White: {forest: [Asian Koel, {bird: Black Stork, eggs: 2}, Willow Tit]}
  Black: {}
steps:
  - lay eggs
  - refuse: lay egg on Black Stork
  - lay egg on Willow Tit
---
title: over-limit-no-nest
sets: [asia, base]
players:
  White: {}
  Black: {forest: [Violet Cuckoo, Willow Tit], grassland: [Bronzed Cowbird]}
steps:
  - lay eggs
  - refuse: lay egg on Violet Cuckoo
  - lay egg on Willow Tit
