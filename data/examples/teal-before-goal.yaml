rule: round-end
topics: [teal, round-end, goals]
mode: standard
goals: [eggs-forest]
players:
  White: {turns: 0, forest: [Azure Tit, Black Stork, Common Iora]}
  Black: {turns: 0, forest: [{bird: Willow Tit, eggs: 1}]}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala]
can:
  - {White.eggs: 2, White.score.goals: 4, Black.score.goals: 1}
