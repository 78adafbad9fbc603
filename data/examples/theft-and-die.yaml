rule: steal
topics: [europe, other-player, feeder]
sets: [asia, europe]
players:
  White: {grassland: [Little Owl]}
  Black: {food: {rodent: 1}}
steps: [lay eggs]
can:
  - {Little Owl.cached: 1, Black.food.rodent: 0, Black.food.fish: 1}
