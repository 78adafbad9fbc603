rule: house-wild
topics: [map, paying]
players:
  White: {hand: [Rook], food: {rodent: 1}}
  Black: {}
steps:
  - play Rook in grassland
  - refuse: place E4
  - place E6
must: {White.tokens: [E6]}
