# The Automa's deck and numbers. Card names are this project's own; docs/modes.md has the rules and the sources.

# A card has a row for each round that it stays in the deck. A food key lists die faces, the most wanted first.
cards:
  - name: R1
    rounds:
      1: {action: gain_food, side: add_cube, food_key: [rodent, fish, fruit, invertebrate/seed, invertebrate, seed]}
  - name: R2
    rounds:
      1: {action: lay_eggs, eggs: 1, side: remove_cube}
      2: {action: draw_cards, side: add_cube}
  - name: R3
    rounds:
      1: {action: draw_cards, side: add_cube}
      2: {action: lay_eggs, eggs: 2, side: remove_cube}
      3: {action: play_bird, side: add_cube}
  - name: A
    rounds:
      1: {action: lay_eggs, eggs: 1}
      2: {action: play_bird, side: add_cube}
      3: {action: play_bird, side: add_cube}
      4: {action: lay_eggs, eggs: 3, side: add_cube}
  - name: B
    rounds:
      1: {action: gain_food, side: pink, food_key: [invertebrate/seed, invertebrate, seed, rodent, fish, fruit]}
      2: {action: lay_eggs, eggs: 2, side: add_cube}
      3: {action: draw_cards}
      4: {action: lay_eggs, eggs: 3, side: remove_cube}
  - name: C
    rounds:
      1: {action: play_bird}
      2: {action: draw_cards}
      3: {action: gain_food, side: pink, food_key: [rodent, fish, fruit, invertebrate/seed, invertebrate, seed]}
      4: {action: lay_eggs, eggs: 3, side: add_cube}
  - name: D
    rounds:
      1: {action: lay_eggs, eggs: 1, side: add_cube}
      2: {action: gain_food, side: pink, food_key: [fruit, rodent, fish, invertebrate/seed, invertebrate, seed]}
      3: {action: lay_eggs, eggs: 3, side: remove_cube}
      4: {action: draw_cards, side: remove_cube}
  - name: E
    rounds:
      1: {action: draw_cards, side: remove_cube}
      2: {action: gain_food, side: pink, food_key: [invertebrate/seed, invertebrate, seed, rodent, fish, fruit]}
      3: {action: gain_food, side: pink, food_key: [fruit, rodent, fish, invertebrate/seed, invertebrate, seed]}
      4: {action: play_bird}
  - name: F
    rounds:
      1: {action: gain_food, side: pink, food_key: [rodent, fish, fruit, invertebrate/seed, invertebrate, seed]}
      2: {action: play_bird}
      3: {action: lay_eggs, eggs: 2, side: add_cube}
      4: {action: draw_cards, side: add_cube}
  - name: G
    rounds:
      1: {action: play_bird}
      2: {action: lay_eggs, eggs: 2, side: remove_cube}
      3: {action: draw_cards, side: remove_cube}
      4: {action: gain_food, side: pink, food_key: [rodent, fish, fruit, invertebrate/seed, invertebrate, seed]}
  - name: alliance
    only: map
    rounds:
      1: {action: draw_cards, side: add_cube}
      2: {action: lay_eggs, eggs: 2, side: remove_cube}
      3: {action: play_bird, side: remove_cube}
      4: {action: play_bird, side: add_cube}
  - name: automubon
    only: automubon
    rounds:
      1: {action: play_bird, side: add_cube}
      2: {action: play_bird, side: add_cube}
      3: {action: play_bird, side: add_cube}
      4: {action: play_bird, side: add_cube}

# It takes the tray birds that are worth these points, and keeps the lowest.
bonus_cards:
  - name: Avid Asian Avian Admirer
    keep: 2
    points: {eaglet: [2, 3], eagle: [3, 4], eagle_eyed: [4, 5]}
  - name: Rare Species Lister
    keep: 1
    points: {eaglet: [4, 5, 6], eagle: [5, 6, 7], eagle_eyed: [6, 7, 8]}

levels:
  eaglet: {face_down_points: 3, tokens_per_egg: 5}
  eagle: {face_down_points: 4, tokens_per_egg: 4}
  eagle_eyed: {face_down_points: 5, tokens_per_egg: 3}

# By round: the row of the card to look at, and what its side icon means. Round 4 is a house reading.
trackers:
  1:
    corner_row: 2
    corner: {add_cube: top_left, remove_cube: bottom_right, pink: top_right, none: bottom_left}
    kind_row: 3
    kind: {add_cube: food, remove_cube: nest, pink: other, none: other}
    region_row: 4
    region: {add_cube: forest, remove_cube: grassland, pink: wetland, none: wetland}
  2:
    corner_row: 1
    corner: {add_cube: top_right, remove_cube: bottom_left, pink: bottom_right, none: top_left}
    kind_row: 3
    kind: {add_cube: other, remove_cube: food, pink: nest, none: nest}
    region_row: 4
    region: {add_cube: wetland, remove_cube: forest, pink: grassland, none: grassland}
  3:
    corner_row: 1
    corner: {add_cube: bottom_right, remove_cube: top_left, pink: bottom_left, none: top_right}
    kind_row: 2
    kind: {add_cube: nest, remove_cube: food, pink: other, none: other}
    region_row: 4
    region: {add_cube: grassland, remove_cube: wetland, pink: forest, none: forest}
  4:
    corner_row: 1
    corner: {add_cube: bottom_left, remove_cube: top_right, pink: top_left, none: bottom_right}
    kind_row: 2
    kind: {add_cube: other, remove_cube: nest, pink: food, none: food}
    region_row: 3
    region: {add_cube: forest, remove_cube: wetland, pink: grassland, none: grassland}

# Its count for a standard goal is the round's base plus its cubes.
goals:
  birds-forest: {base: [0, 1, 2, 3], most: 5}
  eggs-forest: {base: [1, 3, 5, 7]}
  birds-grassland: {base: [0, 1, 2, 3], most: 5}
  eggs-grassland: {base: [1, 3, 5, 7]}
  birds-wetland: {base: [0, 1, 2, 3], most: 5}
  eggs-wetland: {base: [1, 3, 5, 7]}
  nesting-bowl: {base: [0, 1, 2, 3]}
  eggs-bowl: {base: [1, 3, 5, 7]}
  nesting-cavity: {base: [0, 1, 2, 3]}
  eggs-cavity: {base: [1, 3, 5, 7]}
  nesting-ground: {base: [0, 1, 2, 3]}
  eggs-ground: {base: [1, 3, 5, 7]}
  nesting-platform: {base: [0, 1, 2, 3]}
  eggs-platform: {base: [1, 3, 5, 7]}
  total-birds: {base: [2, 5, 8, 11]}
  egg-sets: {base: [-1, 0, 1, 2]}

without_goals: [inner, edge]
most_tokens: 15

# Cache tokens for each thing that your power would give it: for free, and where taking part has a cost.
tokens_for_gift: 2
tokens_for_trade: 1
