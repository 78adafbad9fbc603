rule: powers
topics: [white, other-player]
players:
  White: {hand: [Eurasian Hoopoe], food: {invertebrate: 2, rodent: 1}}
  Black: {food: {invertebrate: 3}}
steps:
  - play Eurasian Hoopoe in grassland
  - place D6
can:
  - {White.food.invertebrate: 1}
cannot:
  - {White.food.invertebrate: 2}
