rule: caches
topics: [paying, caches]
players:
  White: {hand: [Eurasian Coot], forest: [{bird: Willow Tit, cached: {seed: 2}}]}
  Black: {}
steps:
  - refuse: play Eurasian Coot in wetland
  - expect: {White.food: 0, White.score.cached: 2}
