rule: dice
topics: [dice, brown, caches]
players:
  White: {forest: [{bird: Forest Owlet, cached: {rodent: 2}}]}
  Black: {}
rolls: [rodent, fish, seed, fruit]
steps:
  - gain food
  - take seed
  - use Forest Owlet
  - cache rodent on Forest Owlet
  - roll again
must: {Forest Owlet.cached: 2, feeder: 4}
