# Each tile has two faces. A game draws four tiles and plays one face of each.
duet:
  - - {id: forest, counts: tokens, where: forest}
    - {id: pairs, counts: pairs}
  - - {id: grassland, counts: tokens, where: grassland}
    - {id: total, counts: tokens}
  - - {id: wetland, counts: tokens, where: wetland}
    - {id: fewest-bonus, counts: tokens, where: bonus, fewest: true}
  - - {id: one-row, counts: fullest_row}
    - {id: rows, counts: rows}
  - - {id: inner, counts: tokens, where: inner}
    - {id: edge, counts: tokens, where: edge}
  - - {id: nests, counts: tokens, where: nest}
    - {id: food, counts: tokens, where: food}

standard:
  - - {id: birds-forest, counts: birds, among: {row: forest}}
    - {id: eggs-forest, counts: eggs, among: {row: forest}}
  - - {id: birds-grassland, counts: birds, among: {row: grassland}}
    - {id: eggs-grassland, counts: eggs, among: {row: grassland}}
  - - {id: birds-wetland, counts: birds, among: {row: wetland}}
    - {id: eggs-wetland, counts: eggs, among: {row: wetland}}
  - - {id: nesting-bowl, counts: birds, among: {nest: bowl, min_eggs: 1}}
    - {id: eggs-bowl, counts: eggs, among: {nest: bowl}}
  - - {id: nesting-cavity, counts: birds, among: {nest: cavity, min_eggs: 1}}
    - {id: eggs-cavity, counts: eggs, among: {nest: cavity}}
  - - {id: nesting-ground, counts: birds, among: {nest: ground, min_eggs: 1}}
    - {id: eggs-ground, counts: eggs, among: {nest: ground}}
  - - {id: nesting-platform, counts: birds, among: {nest: platform, min_eggs: 1}}
    - {id: eggs-platform, counts: eggs, among: {nest: platform}}
  - - {id: total-birds, counts: birds}
    - {id: egg-sets, counts: egg_sets}

# For rounds 1 to 4. Green and flock goals pay by place; blue ones pay a point an item.
points:
  duet: [2, 3, 4, 5]
  green: [[4, 1, 0], [5, 2, 1], [6, 3, 2], [7, 4, 3]]
  flock: [[5, 2, 1, 0, 0], [6, 3, 2, 1, 0], [7, 4, 3, 2, 1], [8, 5, 4, 3, 2]]
  blue_most: 5
