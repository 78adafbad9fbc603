rule: house-waived
topics: [map, paying, white]
players:
  White: {hand: [Trumpeter Finch, Zebra Dove], food: {seed: 2}, forest: [{bird: Azure Tit, eggs: 1}]}
  Black: {}
steps:
  - play Trumpeter Finch in grassland
  - place F4
  - play Zebra Dove in grassland
  - refuse: place E4
cannot:
  - {White.tokens: [F4, E4]}
