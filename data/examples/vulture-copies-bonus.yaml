rule: yellow
topics: [yellow, bonus-cards, game-end]
round: 4
goals: [forest, total, rows, edge]
players:
  White: {turns: 0, grassland: [Indian Vulture], food: {fruit: 4}}
  Black: {turns: 0, bonus: [Winter Feeder], food: {seed: 7}}
can:
  - {White.score.bonus: 4, Black.score.bonus: 7}
