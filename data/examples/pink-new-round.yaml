rule: pink
topics: [pink, round-end]
goals: [total]
players:
  White: {turns: 0, tokens: [A1], forest: [{bird: Violet Cuckoo, spent: true}, Azure Tit]}
  Black: {turns: 0}
tray: [Smew, Twite, Rook]
deck: [Zebra Dove, Brambling, Ibisbill]
steps:
  - expect: {round: 2, turn: Black}
  - lay eggs
must: {Azure Tit.eggs: 0}
