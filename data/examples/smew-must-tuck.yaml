rule: costs
topics: [white, cards]
players:
  White: {hand: [Smew], food: {invertebrate: 1, seed: 1, fish: 1}}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Ibisbill, Grandala, Azure Tit, Zebra Dove]
steps:
  - play Smew in wetland
  - place E2
can:
  - {White.hand: 0, Smew.tucked: 0}
cannot:
  - {White.hand: 4}
