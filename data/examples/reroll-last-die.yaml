rule: reroll
topics: [feeder]
feeder: [fish]
rolls: [fruit, fruit, seed, rodent, rodent]
steps:
  - gain food
  - reroll feeder
  - take fruit
must: {White.food.fruit: 1, feeder: 4}
