rule: standard
topics: [goals, more-players]
mode: standard
goals: [total-birds]
players:
  White: {turns: 0, forest: [Azure Tit]}
  Black: {turns: 0, forest: [Willow Tit]}
  Red: {turns: 0}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala]
must: {White.score.goals: 2, Black.score.goals: 2, Red.score.goals: 0}
