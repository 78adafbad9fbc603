rule: pink
topics: [pink, eggs]
players:
  White: {forest: [Common Iora], grassland: [Twite]}
  Black: {wetland: [Asian Koel, Purple Heron]}
steps:
  - gain food
  - take seed
  - lay egg on Twite
must: {Twite.eggs: 1, Purple Heron.eggs: 0}
