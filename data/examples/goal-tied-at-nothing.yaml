rule: house-zero-tie
topics: [goals, round-end]
goals: [wetland]
players:
  White: {turns: 0, tokens: [A1]}
  Black: {turns: 0, tokens: [F6]}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala]
must: {White.score.goals: 2, Black.score.goals: 2, first: Black}
