rule: map-match
topics: [map]
players:
  White: {hand: [Black-Naped Oriole], food: {invertebrate: 1, fruit: 2}}
  Black: {}
steps:
  - play Black-Naped Oriole in grassland
  - refuse: place E5
  - place F2
