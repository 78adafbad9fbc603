# The quick start and the lessons. docs/tutorial.md explains the keys.
# The words of a step stand in locales/*/tutorial.yaml, under the id of its guide and its own.
# The split of the six quick-start birds, and the whole script, are this project's own.

quick_start:
  position:
    goals: [edge]
    players:
      White:
        hand: [Willow Tit, Olive-Backed Sunbird, Red Junglefowl]
        food: {fruit: 1, rodent: 1}
        bonus: [Forest Population Monitor]
      Black:
        hand: [Rock Pigeon, Rhinoceros Auklet, Little Egret]
        food: {seed: 1, fish: 1}
        bonus: [Wetland Population Monitor]
    feeder: [invertebrate/seed, fruit, fish, rodent, rodent]
    tray: [Rook, Great Hornbill, Sri Lanka Blue-Magpie]
    deck:
      - Philippine Eagle # takes the Rook's place
      - Plumbeous Redstart # three for the renewed tray
      - Coppersmith Barbet
      - Black Stork
      - Himalayan Monal # bought with an egg
      - Asian Emerald Dove # takes the Redstart's place
    rolls: [
      fish, fish, fruit, fruit, rodent, # the rerolled feeder
      rodent, fish, # the Sunbird, for White and for Black
      seed, fish, # the Auklet
    ]
  steps:
    - {id: welcome}
    - {id: winning, teaches: rounds}
    - {id: mat, pane: mat, teaches: mat}
    - {id: cubes, pane: mat, teaches: cubes}
    - {id: food, pane: mat, teaches: food}
    - {id: hand, pane: hand, teaches: hand}
    - {id: find_habitat, pane: hand, find_birds: [Olive-Backed Sunbird, Red Junglefowl]}
    - {id: traits, pane: hand, teaches: traits}
    # Turn 1
    - {id: play_tit, move: play Willow Tit in forest, pane: hand}
    - {id: pay, move: pay fruit, pane: mat}
    - {id: map, pane: map, teaches: map}
    - {id: find_nest, pane: map, find_spaces: [A2, B6]}
    - {id: place_fruit, move: place B1, pane: map}
    - {id: play_pigeon, move: play Rock Pigeon in grassland, pane: hand, teaches: others}
    - {id: pay_seed, move: pay seed, pane: mat}
    - {id: goal, pane: goals, teaches: goals}
    - {id: find_edge, move: place F2, task: true, pane: map, teaches: space_previews}
    # Turn 2
    - {id: gain_food, move: gain food, pane: mat, teaches: feeder}
    - {id: split_die, move: take seed from split die, pane: feeder}
    - {id: no_trade, move: skip, pane: hand, teaches: trade}
    - {id: brown, pane: mat, player: White, card: Willow Tit, teaches: powers}
    - {id: cache_and_tuck, pane: mat, player: White, card: Willow Tit}
    - {id: lay_eggs, move: lay eggs, pane: mat, teaches: eggs}
    - {id: keep_fish, move: skip, pane: mat}
    - {id: pigeon_power, move: use Rock Pigeon, pane: mat}
    # Turn 3
    - {id: egg_cost, move: play Olive-Backed Sunbird in forest, pane: mat, teaches: slots}
    - {id: any_food, move: pay rodent, pane: mat}
    - {id: map_bonus, move: place A2, pane: map, teaches: map_bonus}
    - {id: bonus_die, move: take fish, pane: feeder}
    - {id: bonus_card, pane: hand, player: White, teaches: bonus_cards}
    - {id: read_card, pane: hand, card: Little Egret, teaches: card}
    - {id: colors, pane: hand}
    - {id: plan, pane: hand, find_birds: Little Egret, teaches: previews}
    - {id: play_auklet, move: play Rhinoceros Auklet in wetland, pane: hand}
    - {id: find_link, pane: map, find_spaces: [E2, E3, F1, F3], teaches: group}
    - {id: join, move: place F1, task: true, pane: map}
    - {id: tray, move: draw Rook, pane: tray, teaches: tray}
    # Turn 4
    - {id: two_dice, move: gain food, pane: mat}
    - {id: reroll, move: reroll feeder, pane: feeder, teaches: reroll}
    - {id: take_two, move: [take fish, take fruit], pane: feeder, teaches: two_for_one}
    - {id: right_to_left, move: use Olive-Backed Sunbird, pane: mat}
    - {id: row_done, pane: log, player: White, teaches: log}
    - {id: play_rook, move: play Rook in grassland, pane: hand}
    - {id: reset_space, pane: mat, player: Black, teaches: reset}
    # Turn 5
    - {id: real_order, pane: hand}
    - id: by_space
      move: [play Red Junglefowl in grassland, pay seed + fish + fish, place F3]
      by_space: true
      pane: map
    - id: any_bird
      move: lay egg on Red Junglefowl
      also: [lay egg on Willow Tit, lay egg on Olive-Backed Sunbird]
      pane: mat
    - {id: reset_tray, move: reset tray, pane: tray}
    - {id: draw_cards, move: draw cards, pane: tray, teaches: draw}
    - {id: find_wetland, move: draw Plumbeous Redstart, also: draw Black Stork, task: true, pane: tray}
    - {id: trade, move: discard egg from Rock Pigeon, pane: mat}
    - {id: second_card, move: draw from deck, pane: tray}
    - {id: auklet_power, move: use Rhinoceros Auklet, pane: mat}
    - {id: card_for_fish, move: discard Himalayan Monal, pane: hand}
    - {id: standing, pane: goals, teaches: [later_goals, score]}
    - {id: round_ends, pane: goals}
    - {id: on_your_own}

lessons:
  - id: opening
    position:
      phase: setup
      goals: [edge, forest, rows, total]
      players:
        White:
          dealt: [Zebra Dove, Great Hornbill, Azure Tit, Himalayan Monal, Little Egret]
          dealt_bonus: [Wetland Population Monitor, Cartographer]
        Black:
          dealt: [Rook, Twite, Smew, Brambling, Grandala]
          dealt_bonus: [Anatomist, Photographer]
      tray: [Ibisbill, Eurasian Coot, Common Iora]
    steps:
      - {id: about, pane: hand}
      - {id: powers, pane: hand}
      - {id: marks, pane: hand}
      - {id: advice, pane: hand}
      - id: keep
        move: [keep Zebra Dove, keep Little Egret, keep Azure Tit, keep seed, keep fish]
        pane: hand
      - {id: bonus, move: keep Wetland Population Monitor, also: keep Cartographer, pane: mat}
      - {id: result, pane: hand, player: White}

  - id: brown
    position:
      players:
        White: {grassland: [Crested Lark, Scaly-Breasted Munia]}
        Black: {}
    steps:
      - {id: about, pane: mat}
      - {id: action, move: lay eggs, pane: mat}
      - id: eggs
        move: [lay egg on Crested Lark, lay egg on Crested Lark, lay egg on Crested Lark]
        pane: mat
      - {id: right, move: gain seed, pane: mat}
      - {id: left, move: discard seed, pane: mat}
      - {id: result, pane: mat, player: White}

  - id: white
    position:
      goals: [forest]
      players:
        White:
          hand: [Asian Emerald Dove]
          food: {seed: 1, fruit: 2}
          grassland: [Zebra Dove]
          wetland: [Eurasian Coot]
          tokens: [E4, C3]
        Black: {}
    steps:
      - {id: about, pane: hand, card: Asian Emerald Dove}
      - {id: play, move: play Asian Emerald Dove in forest, pane: mat}
      - {id: token, move: place A4, pane: map}
      - {id: result, pane: mat, player: White}

  - id: pink
    position:
      players:
        White: {forest: [Azure Tit], wetland: [Eurasian Coot]}
        Black: {forest: [Asian Koel], grassland: [Zebra Dove], wetland: [Purple Heron]}
    steps:
      - {id: about, pane: mat, player: Black, card: Asian Koel}
      - {id: action, move: lay eggs, pane: mat}
      - {id: eggs, move: [lay egg on Azure Tit, lay egg on Azure Tit], pane: mat}
      - {id: answer, move: lay egg on Zebra Dove, pane: mat}
      - {id: result, pane: mat, player: Black}

  - id: teal
    position:
      goals: [wetland]
      turn: Black
      players:
        White: {turns: 0, grassland: [Zebra Dove], tokens: [E4]}
        Black: {turns: 1, wetland: [Eurasian Coot, Black Stork, Little Ringed Plover], tokens: [C3, B3, D3]}
      tray: [Rook, Twite, Smew]
      deck: [Brambling, Grandala, Ibisbill]
    steps:
      - {id: about, pane: mat, card: Black Stork}
      - {id: last_turn, move: gain food, pane: mat}
      - {id: die, move: take seed, pane: feeder}
      - {id: result, pane: mat, player: Black}
      - {id: summary, pane: mat, player: Black}

  - id: yellow
    position:
      round: 4
      goals: [forest, edge, nests, total]
      turn: Black
      players:
        White:
          turns: 0
          forest: [{bird: Great Hornbill, eggs: 2}, {bird: Coppersmith Barbet, eggs: 1}]
          tokens: [A2, B2]
          goal_points: [2, 0, 4]
        Black:
          turns: 1
          forest: [Common Iora, Common Tailorbird, Azure Tit]
          grassland: [Brown Shrike, Black Drongo]
          tokens: [A1, A3, C6, E5, F5]
          goal_points: [0, 3, 0]
      tray: [Rook, Twite, Smew]
      deck: [Brambling]
    steps:
      - {id: about, pane: mat, card: Common Tailorbird}
      - {id: last_turn, move: draw cards, pane: mat}
      - {id: card, move: draw Rook, pane: tray}
      - {id: group, move: choose bowl group of Common Iora, pane: mat}
      - {id: result, pane: mat, player: Black}

  - id: round_end
    position:
      goals: [wetland, food, rows, inner]
      turn: Black
      players:
        White: {turns: 0, wetland: [Eurasian Coot], tokens: [E1]}
        Black:
          turns: 1
          hand: [Purple Heron]
          food: {fish: 1}
          wetland: [{bird: Little Ringed Plover, eggs: 1}]
          tokens: [D3]
      tray: [Rook, Twite, Smew]
      deck: [Brambling, Grandala, Ibisbill]
    steps:
      - {id: about, pane: mat}
      - {id: goal, pane: goals}
      - {id: play, move: play Purple Heron in wetland, pane: hand}
      - {id: token, move: place D2, pane: map}
      - {id: scored, pane: goals}
      - {id: next, pane: tray}

  - id: scoring
    position:
      round: 4
      goals: [forest, edge, nests, wetland]
      first: Black
      turn: White
      players:
        White:
          turns: 1
          bonus: [Forest Population Monitor]
          forest: [{bird: Willow Tit, eggs: 1, cached: {seed: 2}}, {bird: Common Green Magpie, eggs: 3}]
          wetland: [{bird: Eurasian Coot, eggs: 4, tucked: 3}]
          tokens: [A2, B2, C3]
          goal_points: [2, 0, 4]
        Black:
          turns: 0
          bonus: [Wetland Population Monitor]
          grassland: [{bird: Brown Shrike, eggs: 3}]
          wetland: [{bird: Rhinoceros Auklet, eggs: 1, cached: {fish: 2}}, {bird: Little Egret, eggs: 2}]
          tokens: [E6, D2, E3]
          goal_points: [0, 3, 0]
    steps:
      - {id: birds, pane: mat}
      - {id: on_birds, pane: mat}
      - {id: bonus, pane: hand}
      - {id: goals, pane: goals}
      - {id: last_turn, move: lay eggs, pane: mat}
      - {id: sheet, player: White}

  - id: group
    position:
      goals: [total]
      players:
        White:
          hand: [Eurasian Coot]
          food: {seed: 1}
          forest: [Forest Owlet]
          grassland: [Common Iora, {bird: Zebra Dove, eggs: 1}]
          wetland: [Yellow Bittern]
          tokens: [C2, D2, D4, E4]
        Black: {wetland: [Little Ringed Plover], tokens: [D3]}
    steps:
      - {id: links, pane: map}
      - {id: two_groups, pane: map}
      - {id: play, move: play Eurasian Coot in wetland, pane: hand}
      - {id: token, move: place E3, pane: map}
      - {id: result, pane: goals, player: White}

  - id: nectar
    position:
      sets: [asia, oceania]
      goals: [grassland, edge, rows, total]
      first: Black
      turn: White
      players:
        White:
          turns: 2
          hand: [Asian Koel]
          food: {rodent: 1, nectar: 1}
          forest: [{bird: Common Tailorbird, eggs: 1}]
          nectar: {forest: 1}
          tokens: [A3]
        Black:
          turns: 1
          food: {nectar: 1}
          forest: [Silvereye, Lewin's Honeyeater]
          nectar: {forest: 4, grassland: 1, wetland: 1}
          tokens: [A1, B1]
      feeder: [fish, fish, rodent]
      tray: [Rook, Twite, Smew]
      deck: [Brambling, Grandala, Ibisbill, Kea, Emu]
      rolls: [seed/nectar, fruit/nectar, invertebrate, fish, rodent]
    steps:
      - {id: about, pane: mat}
      - {id: mat, move: gain food, pane: mat}
      - {id: reset, move: discard rodent, pane: feeder}
      - {id: dice, move: take nectar from seed/nectar die, also: take nectar from fruit/nectar die, pane: feeder}
      - {id: second_die, move: take nectar, pane: feeder}
      - {id: majority, pane: mat, player: Black}
      - {id: trade, move: [draw cards, draw from deck, discard nectar, draw from deck], pane: mat}
      - {id: row, move: play Asian Koel in grassland, task: true, pane: mat}
      - {id: token, move: place C6, also: [place D4, place F6], task: true, pane: map}
      - {id: result, pane: mat, player: White}

  - id: ways
    position:
      sets: [asia, europe]
      goals: [edge, forest, rows, total]
      players:
        White:
          hand: [Grey Heron, Montagu's Harrier]
          food: {fish: 2}
          grassland: [{bird: Common Iora, eggs: 3}, {bird: Red Junglefowl, tucked: 1}]
          tokens: [F5, E4]
        Black:
          hand: [Eurasian Sparrowhawk, Himalayan Monal, Great Hornbill]
      tray: [Rook, Twite, Smew]
    steps:
      - {id: about, pane: hand}
      - {id: sideways, move: [play Grey Heron in wetland, sideways], pane: mat}
      - {id: one_token, move: place D2, pane: map}
      - {id: two_slots, pane: mat, player: White}
      - {id: hawk, move: play Eurasian Sparrowhawk in forest, pane: hand}
      - id: prey
        move: tuck Himalayan Monal under Eurasian Sparrowhawk
        also: tuck Great Hornbill under Eurasian Sparrowhawk
        pane: hand
      - {id: no_rodent, move: place A5, pane: map}
      - {id: harrier, move: play Montagu's Harrier in grassland, pane: hand}
      - {id: cover, move: cover Red Junglefowl, task: true, pane: mat}
      - {id: token, move: place F4, pane: map}
      - {id: result, pane: mat, player: White}
