rule: moving
topics: [brown, other-player, map]
players:
  White: {grassland: [{bird: Spotted Dove, eggs: 3}]}
  Black: {}
tray: [Twite, Rook, Brambling]
deck: [Smew, Ibisbill, Grandala]
steps:
  - lay eggs
  - move Spotted Dove to forest
must: {Black.forest: [Spotted Dove], Black.eggs: 0, Black.tokens: 0, Black.reset: 0}
