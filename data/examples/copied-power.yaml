rule: copy
topics: [brown, other-player]
players:
  White: {grassland: [Common Myna], food: {fruit: 1}}
  Black: {grassland: [Red-Vented Bulbul]}
steps:
  - lay eggs
can:
  - {Common Myna.eggs: 3, White.food.fruit: 1}
must: {Red-Vented Bulbul.eggs: 0}
