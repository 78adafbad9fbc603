rule: pink
topics: [pink, eggs]
turn: Black
players:
  White: {forest: [Asian Koel, {bird: Black Stork, eggs: 2}]}
  Black: {}
steps:
  - lay eggs
  - lay egg on Black Stork
must: {Black Stork.eggs: 3}
