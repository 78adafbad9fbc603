rule: two-for-one
topics: [paying, brown]
players:
  White: {grassland: [Crested Lark, Twite], food: {fruit: 2}}
  Black: {}
steps:
  - lay eggs
cannot:
  - {White.eggs: 4}
must: {White.food.fruit: 2}
