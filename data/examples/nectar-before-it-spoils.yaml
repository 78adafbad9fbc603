rule: nectar-spoils
topics: [nectar, teal, round-end]
sets: [asia, europe, oceania]
players:
  White: {turns: 0, grassland: [Common Starling], food: {nectar: 3}}
  Black: {turns: 0}
deck: [Rook, Smew, Twite, Ibisbill, Brambling, Zebra Dove]
can:
  - {Common Starling.tucked: 3, White.nectar.grassland: 3}
must: {White.food: 0}
