rule: score
topics: [score, map, reset]
players:
  White: {tokens: [A1, B1, C2, E5, E6], reset: 3}
  Black: {tokens: [A2, C1]}
steps:
  - expect: {White.score.map: 3, Black.score.map: 1}
