rule: reroll
topics: [feeder]
feeder: [seed, seed, invertebrate/seed]
steps:
  - gain food
  - refuse: reroll feeder
