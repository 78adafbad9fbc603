rule: reroll
topics: [feeder, brown]
players:
  White: {forest: [Coppersmith Barbet]}
  Black: {}
feeder: [seed, fish, fish]
rolls: [fruit, seed, seed, rodent, fish]
steps:
  - gain food
  - take seed
  - reroll feeder
  - take fruit
must: {White.food.seed: 1, White.food.fruit: 1}
