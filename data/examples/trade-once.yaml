rule: trade
topics: [actions, eggs]
players:
  White: {grassland: [Red Junglefowl], food: {fish: 3}}
  Black: {}
steps:
  - lay eggs
can:
  - {White.food: 2, White.eggs: 4}
cannot:
  - {White.food: "<2"}
