rule: score
topics: [score, game-end, caches]
round: 4
goals: [forest, total, rows, edge]
players:
  White: {turns: 0, forest: [{bird: Willow Tit, cached: {seed: 2}}]}
  Black: {turns: 0, forest: [{bird: Azure Tit, eggs: 2}], food: {fish: 1}}
must: {White.score: 9, Black.score: 9, winners: [Black]}
