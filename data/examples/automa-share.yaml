rule: automa-powers
topics: [solo, brown, other-player]
mode: solo
players:
  White: {grassland: [{bird: Green Pheasant, eggs: 5}]}
  Automa: {turns: 0}
steps:
  - lay eggs
  - use Green Pheasant
must: {Automa.cached: 2, Automa.eggs: 0}
