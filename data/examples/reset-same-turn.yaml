rule: reset
topics: [reset, map]
players:
  White: {hand: [Smew], food: {invertebrate: 1, seed: 1, fish: 1}}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Ibisbill, Grandala, Azure Tit, Zebra Dove]
steps:
  - play Smew in wetland
  - place reset
  - refuse: reset tray
must: {White.reset: 1}
