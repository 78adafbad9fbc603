rule: count-double
topics: [europe, map]
sets: [asia, europe]
players:
  White: {hand: [Greylag Goose], food: {seed: 3}}
  Black: {}
deck: [Rook, Smew]
steps: [play Greylag Goose in wetland]
can:
  - {White.tokens: 2}
  - {White.reset: 2}
