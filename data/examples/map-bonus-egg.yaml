rule: map-bonus
topics: [map, eggs]
players:
  White: {hand: [Zebra Dove], food: {seed: 1}}
  Black: {}
steps:
  - play Zebra Dove in grassland
  - place D5
  - lay egg on Zebra Dove
must: {Zebra Dove.eggs: 1}
