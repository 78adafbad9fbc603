rule: house-beak
topics: [map]
players:
  White: {hand: [Bearded Reedling], food: {invertebrate: 1, seed: 1}}
  Black: {}
steps:
  - play Bearded Reedling in wetland
  - refuse: place C5
  - refuse: place F1
  - place D1
