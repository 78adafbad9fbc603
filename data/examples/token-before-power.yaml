rule: house-token-first
topics: [map, white]
players:
  White: {hand: [Small Minivet, Azure Tit], food: {invertebrate: 1}, grassland: [{bird: Twite, eggs: 1}]}
  Black: {}
steps:
  - play Small Minivet in forest
  - place B2
  - take seed
  - play Azure Tit in forest
  - expect: {White.forest: [Small Minivet, Azure Tit], White.food: 0}
