rule: pink
topics: [pink, game-end]
round: 4
turn: Black
goals: [forest, total, rows, edge]
players:
  White: {turns: 0, forest: [Violet Cuckoo, Azure Tit]}
  Black: {turns: 1}
steps:
  - lay eggs
  - lay egg on Azure Tit
must: {Azure Tit.eggs: 1, over: true}
