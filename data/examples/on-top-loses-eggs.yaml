rule: on-top
topics: [europe, eggs]
sets: [asia, europe]
players:
  White: {hand: [Common Buzzard], forest: [{bird: Asian Emerald Dove, eggs: 2, tucked: [Twite]}]}
  Black: {}
steps: [play Common Buzzard in forest]
must: {White.eggs: 0, Common Buzzard.tucked: 2}
