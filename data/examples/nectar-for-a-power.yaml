rule: nectar
topics: [nectar, brown]
sets: [asia, base, oceania]
players:
  White: {grassland: [Sandhill Crane], food: {nectar: 2}}
  Black: {}
steps: [lay eggs]
must: {Sandhill Crane.tucked: 0}
