rule: tray
topics: [cards, actions]
players:
  White: {wetland: [Black Stork, Common Teal]}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill]
steps:
  - draw cards
  - draw Twite
  - expect: {tray: [null, Rook, Brambling]}
  - refuse: draw Smew
  - draw Rook
must: {tray: [Smew, Ibisbill, Brambling]}
