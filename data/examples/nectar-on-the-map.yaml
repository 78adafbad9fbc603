rule: house-nectar-map
topics: [nectar, map]
sets: [asia, oceania]
players:
  White: {hand: [Zebra Dove], food: {nectar: 1}}
  Black: {}
steps: [play Zebra Dove in grassland]
can:
  - {White.tokens: [D5]}
cannot:
  - {White.tokens: [F6]}
must: {White.nectar.grassland: 1}
