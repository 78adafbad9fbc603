rule: sideways
topics: [europe, paying]
sets: [asia, europe]
players:
  White: {hand: [Common Blackbird], food: {invertebrate: 1, fruit: 2}}
  Black: {}
steps:
  - play Common Blackbird in forest
  - sideways
must: {Common Blackbird.sideways: true, White.eggs: 0}
