rule: oceania-dice
topics: [nectar, feeder]
sets: [asia, oceania]
players: {White: {}, Black: {}}
feeder: [seed/nectar, fruit/nectar]
steps:
  - gain food
  - refuse: reroll feeder
  - take fruit
