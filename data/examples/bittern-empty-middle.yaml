rule: tray
topics: [cards, brown]
players:
  White: {wetland: [Yellow Bittern]}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Smew]
steps:
  - draw cards
  - draw Rook
must: {White.hand: [Rook]}
