rule: brown
topics: [brown, cards]
players:
  White: {wetland: [Yellow Bittern, Eurasian Coot]}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala, Azure Tit, Zebra Dove]
steps:
  - draw cards
  - draw Twite
  - draw Brambling
can:
  - {Eurasian Coot.tucked: 2, White.hand: [Rook]}
cannot:
  - {Eurasian Coot.tucked: 3}
