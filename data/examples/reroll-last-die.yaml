rule: reroll
topics: [feeder]
players: {White: {}, Black: {}}
feeder: [fish]
rolls: [fruit, fruit, seed, rodent, rodent]
steps:
  - gain food
  - reroll feeder
  - take fruit
must: {White.food.fruit: 1, feeder: 4}
