rule: reset
topics: [reset, cards]
players:
  White: {wetland: [Black Stork, Common Teal], reset: 1}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala, Azure Tit]
steps:
  - draw cards
  - draw Rook
  - reset tray
  - draw Grandala
must: {White.hand: [Rook, Grandala]}
