rule: flock-powers
topics: [pink, more-players]
mode: flock
sets: [asia, base]
players:
  White: {}
  Black: {}
  Red: {}
  Green: {forest: [Violet Cuckoo, Azure Tit]}
  Blue: {forest: [Asian Koel, Black Stork]}
  Yellow: {}
steps:
  - lay eggs
can:
  - {Black Stork.eggs: 1}
must: {Azure Tit.eggs: 0}
