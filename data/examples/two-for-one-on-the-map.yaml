rule: map-match
topics: [map, paying]
players:
  White: {hand: [Common Iora], food: {seed: 1, fruit: 1}}
  Black: {}
steps:
  - play Common Iora in forest
  - refuse: place A4
  - refuse: place B1
  - place B4
must: {White.tokens: [B4]}
