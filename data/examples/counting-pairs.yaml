rule: house-pairs
topics: [goals, map]
goals: [pairs]
players:
  White: {turns: 0, tokens: [A1, A6, F5]}
  Black: {turns: 0, tokens: [A4, D1]}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala]
must: {White.score.goals: 2, Black.score.goals: 2}
