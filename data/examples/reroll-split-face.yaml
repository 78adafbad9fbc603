rule: reroll
topics: [feeder]
players: {White: {}, Black: {}}
feeder: [seed, seed, invertebrate/seed]
steps:
  - gain food
  - refuse: reroll feeder
