# What the Europe expansion adds. docs/data.md explains every key and the verbs that a power is made of.
# Card facts: the Wingsearch database, from TawnyFrogmouth's spreadsheet. Powers are this project's own notation.

bonus_cards:
  - {name: Behaviorist, sets: [europe], counts: color_columns, each: 3}
  - {name: Bird Bander, sets: [europe], among: {several_habitats: true}, tiers: {4: 4, 6: 7}}
  - {name: Citizen Scientist, sets: [europe], among: {has_tucked: true}, tiers: {4: 3, 7: 6}}
  - {name: Diet Specialist, sets: [europe], among: {cost_size: 3}, tiers: {2: 3, 4: 6}}
  - {name: Ethologist, sets: [europe], counts: colors, each: 2}

goal_tiles:
  - - {id: birds-one-row, counts: longest_row}
    - {id: filled-columns, counts: columns}
  - - {id: no-eggs, counts: birds, among: {no_eggs: true}}
    - {id: over-4-points, counts: birds, among: {points_over: 4}}
  - - {id: with-tucked, counts: birds, among: {has_tucked: true}}
    - {id: food-cost, counts: cost}
  - - {id: cards-in-hand, counts: hand}
    - {id: food-in-supply, counts: food}
  - - {id: brown-powers, counts: birds, among: {color: brown}}
    - {id: white-powers, counts: birds, among: {color: white}}

automa:
  bonus_cards:
    - name: Autwitcher
      keep: 2
      highest: true
      points: {eaglet: [3, 4], eagle: [3, 4], eagle_eyed: [3, 4]}
    - name: RASPB Life Fellow
      keep: 1
      highest: true
      points: {eaglet: [5, 6, 7], eagle: [5, 6, 7], eagle_eyed: [5, 6, 7]}
  goals:
    birds-one-row: {base: [1, 1, 2, 3]}
    filled-columns: {base: [-1, -1, 0, 1]}
    no-eggs: {base: [1, 3, 5, 6]}
    over-4-points: {base: [-1, 0, 1, 2]}
    with-tucked: {base: [-1, -1, 1, 2]}
    food-cost: {base: [3, 8, 14, 20]}
    cards-in-hand: {base: [2, 2, 3, 3]}
    food-in-supply: {base: [2, 1, 3, 3]}
    brown-powers: {base: [0, 2, 4, 5]}
    white-powers: {base: [-1, 0, 1, 1]}

birds:
  - name: Audouin's Gull
    scientific: Ichthyaetus audouinii
    set: europe
    points: 1
    habitats: [wetland]
    cost: [fish, wild]
    nest: ground
    egg_limit: 2
    wingspan: 132
    beak: right
    flocking: true
    counts_for: [Historian]
    power:
      color: brown
      do:
        - sift: {n: 2, source: deck, tuck: 1, rest: keep}

  - name: Black Redstart
    scientific: Phoenicurus ochruros
    set: europe
    points: 0
    habitats: [grassland]
    cost: [invertebrate, seed, fruit]
    nest: star
    egg_limit: 4
    wingspan: 24
    beak: right
    counts_for: [Photographer]
    power:
      color: teal
      do:
        - lay: {each: true, eggless_row: true}

  - name: Black Woodpecker
    scientific: Dryocopus martius
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, invertebrate, fruit]
    nest: cavity
    egg_limit: 2
    wingspan: 70
    beak: right
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - gain: {food: invertebrate, source: feeder, all: true}

  - name: Black-Headed Gull
    scientific: Chroicocephalus ridibundus
    set: europe
    points: 3
    habitats: [wetland]
    cost: [invertebrate, wild]
    nest: ground
    egg_limit: 2
    wingspan: 102
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - steal: {whose: chosen, repay: feeder}

  - name: Black-Tailed Godwit
    scientific: Limosa limosa
    set: europe
    points: 6
    habitats: [wetland]
    cost: [invertebrate, invertebrate, seed]
    nest: ground
    egg_limit: 2
    wingspan: 76
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - sift: {n: 3, keep: 1}

  - name: Black-Throated Diver
    scientific: Gavia arctica
    set: europe
    points: 5
    habitats: [wetland]
    cost: [fish, fish]
    nest: ground
    egg_limit: 1
    wingspan: 120
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - reset_tray: {}
          then: [{draw: {source: tray}}]

  - name: Bluethroat
    scientific: Luscinia svecica
    set: europe
    points: 7
    habitats: [grassland, wetland]
    cost: [invertebrate, seed, fruit]
    nest: ground
    egg_limit: 5
    wingspan: 22
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - gain_together: {}

  - name: Bonelli's Eagle
    scientific: Aquila fasciata
    set: europe
    points: 8
    habitats: [forest, grassland, wetland]
    cost: [rodent, rodent, rodent]
    nest: platform
    egg_limit: 1
    wingspan: 160
    beak: left
    predator: true
    counts_for: [Historian]
    power:
      color: white
      do:
        - pay_cards: {food: rodent}

  - name: Bullfinch
    scientific: Pyrrhula pyrrhula
    set: europe
    points: 3
    habitats: [forest]
    cost: [seed, fruit]
    nest: bowl
    egg_limit: 4
    wingspan: 24
    beak: right
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: [seed, fruit], source: feeder}}]

  - name: Carrion Crow
    scientific: Corvus corone
    set: europe
    points: 3
    habitats: [grassland, wetland]
    cost: [invertebrate, wild]
    nest: platform
    egg_limit: 2
    wingspan: 92
    beak: right
    power:
      color: teal
      do:
        - cache: {food: rodent, n: {whose: any, among: {predator: true}}}

  - name: Cetti's Warbler
    scientific: Cettia cetti
    set: europe
    points: 4
    habitats: [wetland]
    cost: [invertebrate, seed]
    nest: bowl
    egg_limit: 3
    wingspan: 17
    beak: left
    counts_for: [Historian]
    power:
      color: teal
      do:
        - count_double

  - name: Coal Tit
    scientific: Periparus ater
    set: europe
    points: 2
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 6
    wingspan: 16
    beak: left
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - cache: {food: [seed], spendable: true}

  - name: Common Blackbird
    scientific: Turdus merula
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, fruit, fruit]
    nest: bowl
    egg_limit: 5
    wingspan: 36
    beak: right
    counts_for: [Photographer]
    power:
      color: white
      do:
        - sideways: {habitat: forest}

  - name: Common Buzzard
    scientific: Buteo buteo
    set: europe
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [rodent]
    nest: platform
    egg_limit: 2
    wingspan: 123
    beak: left
    predator: true
    power:
      color: white
      do:
        - cover

  - name: Common Chaffinch
    scientific: Fringilla coelebs
    set: europe
    points: 4
    habitats: [forest, grassland]
    cost: [invertebrate, seed]
    cost_is_choice: true
    nest: bowl
    egg_limit: 2
    wingspan: 23
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - tuck: {n: 5, under: {row: this}, spread: true}

  - name: Common Chiffchaff
    scientific: Phylloscopus collybita
    set: europe
    points: 3
    habitats: [forest, wetland]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: ground
    egg_limit: 3
    wingspan: 20
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - tuck: {n: 5, under: {row: this}, spread: true}

  - name: Common Cuckoo
    scientific: Cuculus canorus
    set: europe
    points: 4
    habitats: [forest, grassland]
    cost: [invertebrate, invertebrate]
    nest: none
    egg_limit: 0
    wingspan: 57
    beak: right
    power:
      color: pink
      trigger: lays_eggs
      do:
        - lay: {onto: {which: other, nest: [bowl, ground]}}

  - name: Common Goldeneye
    scientific: Bucephala clangula
    set: europe
    points: 2
    habitats: [forest, wetland]
    cost: [invertebrate, fish]
    nest: cavity
    egg_limit: 4
    wingspan: 73
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: teal
      do:
        - lay: {onto: this, n: {among: {which: other, nest: cavity}}}

  - name: Common Kingfisher
    scientific: Alcedo atthis
    set: europe
    points: 4
    habitats: [wetland]
    cost: [invertebrate, fish, fish]
    nest: star
    egg_limit: 5
    wingspan: 26
    beak: left
    power:
      color: brown
      do:
        - steal: {food: fish, whose: chosen, cache: true, repay: feeder}

  - name: Common Little Bittern
    scientific: Ixobrychus minutus
    set: europe
    points: 2
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: platform
    egg_limit: 3
    wingspan: 49
    beak: right
    power:
      color: brown
      do:
        - draw: {source: tray, only: {lives_in: grassland}}

  - name: Common Moorhen
    scientific: Gallinula chloropus
    set: europe
    points: 3
    habitats: [wetland]
    cost: [invertebrate, seed, fish]
    nest: star
    egg_limit: 6
    wingspan: 53
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - pay: {what: food}
          then: [{play_bird: {habitat: wetland}}]

  - name: Common Nightingale
    scientific: Luscinia megarhynchos
    set: europe
    points: 3
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: bowl
    egg_limit: 4
    wingspan: 23
    beak: right
    power:
      color: brown
      do:
        - gain_together: {}

  - name: Common Starling
    scientific: Sturnus vulgaris
    set: europe
    points: 3
    habitats: [grassland, wetland]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: cavity
    egg_limit: 4
    wingspan: 38
    beak: right
    flocking: true
    power:
      color: teal
      do:
        - pay: {what: food, up_to: 5, for_each: true}
          then: [{tuck: {source: deck}}]

  - name: Common Swift
    scientific: Apus apus
    set: europe
    points: 5
    habitats: [grassland]
    cost: [invertebrate]
    nest: cavity
    egg_limit: 2
    wingspan: 46
    beak: right
    flocking: true
    power:
      color: teal
      do:
        - pay: {what: food, food: invertebrate, up_to: 5, for_each: true}
          then: [{tuck: {source: deck}}]

  - name: Corsican Nuthatch
    scientific: Sitta whiteheadi
    set: europe
    points: 4
    habitats: [forest]
    cost: [seed, seed]
    nest: cavity
    egg_limit: 2
    wingspan: 21
    beak: right
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - gain: {source: feeder}

  - name: Dunnock
    scientific: Prunella modularis
    set: europe
    points: 1
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: bowl
    egg_limit: 4
    wingspan: 20
    beak: right
    power:
      color: teal
      do:
        - lay: {onto: this, n: {of: cubes, whose: other, among: {row: grassland}}}

  - name: Eastern Imperial Eagle
    scientific: Aquila heliaca
    set: europe
    points: 7
    habitats: [grassland]
    cost: [rodent, rodent, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 200
    beak: left
    predator: true
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - pay_cards: {food: rodent}

  - name: Eleonora's Falcon
    scientific: Falco eleonorae
    set: europe
    points: 6
    habitats: [wetland]
    cost: [invertebrate, rodent]
    nest: ground
    egg_limit: 2
    wingspan: 95
    beak: left
    predator: true
    counts_for: [Historian]
    power:
      color: brown
      do:
        - roll: {dice: outside, food: rodent, catch: nothing}
          then: [{lay: {onto: this}}]

  - name: Eurasian Collared-Dove
    scientific: Streptopelia decaocto
    set: europe
    points: 5
    habitats: [grassland]
    cost: [seed, fruit]
    nest: platform
    egg_limit: 2
    wingspan: 52
    beak: right
    flocking: true
    counts_for: [Anatomist, Cartographer]
    power:
      color: teal
      do:
        - pay: {what: food, up_to: 5, for_each: true}
          then: [{tuck: {source: deck}}]

  - name: Eurasian Golden Oriole
    scientific: Oriolus oriolus
    set: europe
    points: 4
    habitats: [forest, grassland]
    cost: [invertebrate, fruit, wild]
    nest: star
    egg_limit: 2
    wingspan: 46
    beak: left
    counts_for: [Cartographer, Photographer]
    power:
      color: pink
      trigger: gains_food
      do:
        - at_turn_end: {}
          then: [{gain: {food: [invertebrate, fruit], source: feeder}}]

  - name: Eurasian Green Woodpecker
    scientific: Picus viridis
    set: europe
    points: 4
    habitats: [forest, grassland]
    cost: [invertebrate, fruit]
    nest: cavity
    egg_limit: 3
    wingspan: 48
    beak: right
    counts_for: [Cartographer, Photographer]
    power:
      color: teal
      do:
        - count_double

  - name: Eurasian Hobby
    scientific: Falco subbuteo
    set: europe
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 75
    beak: left
    predator: true
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - cover

  - name: Eurasian Jay
    scientific: Garrulus glandarius
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, seed, wild]
    nest: bowl
    egg_limit: 3
    wingspan: 56
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - steal: {food: seed, whose: chosen, cache: true, repay: feeder}

  - name: Eurasian Magpie
    scientific: Pica pica
    set: europe
    points: 1
    habitats: [grassland]
    cost: [invertebrate, wild]
    nest: platform
    egg_limit: 3
    wingspan: 56
    beak: right
    counts_for: [Cartographer]
    power:
      color: teal
      do:
        - cache: {onto: any, n: {of: cubes, whose: other, among: {row: grassland}}}

  - name: Eurasian Nutcracker
    scientific: Nucifraga caryocatactes
    set: europe
    points: 5
    habitats: [forest]
    cost: [seed]
    nest: bowl
    egg_limit: 2
    wingspan: 55
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - cache: {food: seed, source: own, onto: {row: forest}, each: true}

  - name: Eurasian Nuthatch
    scientific: Sitta europaea
    set: europe
    points: 3
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 3
    wingspan: 25
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - cache: {food: [seed], spendable: true}

  - name: Eurasian Sparrowhawk
    scientific: Accipiter nisus
    set: europe
    points: 4
    habitats: [forest]
    cost: [rodent]
    nest: platform
    egg_limit: 2
    wingspan: 65
    beak: right
    predator: true
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - pay_cards: {food: rodent}

  - name: Eurasian Tree Sparrow
    scientific: Passer montanus
    set: europe
    points: 3
    habitats: [forest, grassland]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 4
    wingspan: 21
    beak: right
    counts_for: [Cartographer]
    power:
      color: pink
      trigger: gains_food
      do:
        - at_turn_end: {}
          then: [{gain: {food: [seed], source: feeder}}]

  - name: European Bee-Eater
    scientific: Merops apiaster
    set: europe
    points: 3
    habitats: [grassland]
    cost: [invertebrate, invertebrate]
    nest: cavity
    egg_limit: 3
    wingspan: 38
    beak: right
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: invertebrate, source: feeder}}]

  - name: European Goldfinch
    scientific: Carduelis carduelis
    set: europe
    points: 6
    habitats: [forest, grassland]
    cost: [seed, seed, fruit]
    nest: bowl
    egg_limit: 4
    wingspan: 23
    beak: right
    flocking: true
    counts_for: [Cartographer, Photographer]
    power:
      color: pink
      trigger: tucks
      do:
        - tuck: {source: deck}

  - name: European Honey Buzzard
    scientific: Pernis apivorus
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, wild]
    nest: platform
    egg_limit: 1
    wingspan: 134
    beak: right
    counts_for: [Cartographer]
    power:
      color: teal
      do:
        - reset_feeder: {}
          then: [{gain: {food: invertebrate, source: feeder, all: true}}]

  - name: European Robin
    scientific: Erithacus rubecula
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, seed, fruit]
    nest: bowl
    egg_limit: 4
    wingspan: 22
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - gain: {again: true}

  - name: European Roller
    scientific: Coracias garrulus
    set: europe
    points: 3
    habitats: [grassland]
    cost: [invertebrate, rodent]
    nest: cavity
    egg_limit: 2
    wingspan: 70
    beak: right
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - sideways: {habitat: grassland}

  - name: European Turtle Dove
    scientific: Streptopelia turtur
    set: europe
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [seed, seed]
    nest: platform
    egg_limit: 1
    wingspan: 51
    beak: right
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - one_of: {options: [{gain: {source: feeder}}, lay, draw]}

  - name: Goldcrest
    scientific: Regulus regulus
    set: europe
    points: 1
    habitats: [forest]
    cost: [invertebrate]
    nest: bowl
    egg_limit: 6
    wingspan: 15
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - pay: {what: card}
          then: [{play_bird: {habitat: forest}}]

  - name: Great Crested Grebe
    scientific: Podiceps cristatus
    set: europe
    points: 3
    habitats: [wetland]
    cost: [fish, fish]
    nest: star
    egg_limit: 2
    wingspan: 65
    beak: left
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - sift: {n: {of: empty_slots, among: {row: this}}, keep: 1, set_aside: true}

  - name: Great Tit
    scientific: Parus major
    set: europe
    points: 4
    habitats: [forest]
    cost: [invertebrate, seed, fruit]
    nest: cavity
    egg_limit: 6
    wingspan: 24
    beak: left
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {source: feeder}}]

  - name: Greater Flamingo
    scientific: Phoenicopterus roseus
    set: europe
    points: 3
    habitats: [wetland]
    cost: [invertebrate, seed, seed]
    nest: ground
    egg_limit: 1
    wingspan: 152
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - tuck: {n: {of: cubes, whose: other, among: {row: wetland}}, for_each: true}
          then: [draw]

  - name: Grey Heron
    scientific: Ardea cinerea
    set: europe
    points: 3
    habitats: [wetland]
    cost: [fish, fish]
    nest: platform
    egg_limit: 2
    wingspan: 185
    beak: right
    counts_for: [Photographer]
    power:
      color: white
      do:
        - sideways: {habitat: wetland}

  - name: Greylag Goose
    scientific: Anser anser
    set: europe
    points: 7
    habitats: [wetland]
    cost: [seed, seed, seed]
    nest: ground
    egg_limit: 2
    wingspan: 164
    beak: left
    counts_for: [Photographer]
    power:
      color: teal
      do:
        - count_double

  - name: Griffon Vulture
    scientific: Gyps fulvus
    set: europe
    points: 1
    habitats: [grassland]
    cost: []
    nest: platform
    egg_limit: 1
    wingspan: 252
    beak: left
    power:
      color: teal
      do:
        - cache: {food: rodent, n: {whose: any, among: {predator: true}}}

  - name: Hawfinch
    scientific: Coccothraustes coccothraustes
    set: europe
    points: 4
    habitats: [forest]
    cost: [seed, seed]
    nest: bowl
    egg_limit: 2
    wingspan: 30
    beak: left
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: seed, source: feeder}}]

  - name: Hooded Crow
    scientific: Corvus cornix
    set: europe
    points: 3
    habitats: [grassland, wetland]
    cost: [invertebrate, wild, wild]
    nest: platform
    egg_limit: 2
    wingspan: 99
    beak: left
    flocking: true
    power:
      color: teal
      do:
        - tuck: {n: {of: cubes, whose: other, among: {row: grassland}}, for_each: true}
          then: [draw]

  - name: House Sparrow
    scientific: Passer domesticus
    set: europe
    points: 6
    habitats: [grassland]
    cost: [seed, fruit]
    nest: cavity
    egg_limit: 5
    wingspan: 22
    beak: right
    flocking: true
    power:
      color: teal
      do:
        - pay: {what: food, food: seed, up_to: 5, for_each: true}
          then: [{tuck: {source: deck}}]

  - name: Lesser Whitethroat
    scientific: Sylvia curruca
    set: europe
    points: 0
    habitats: [forest, grassland]
    cost: [invertebrate, fruit]
    nest: bowl
    egg_limit: 2
    wingspan: 18
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: teal
      do:
        - lay: {each: true, eggless_row: true}

  - name: Little Bustard
    scientific: Tetrax tetrax
    set: europe
    points: 4
    habitats: [grassland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 2
    wingspan: 110
    beak: left
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - one_of: {options: [draw, lay]}

  - name: Little Owl
    scientific: Athene noctua
    set: europe
    points: 4
    habitats: [forest, grassland]
    cost: [invertebrate, rodent]
    nest: cavity
    egg_limit: 2
    wingspan: 56
    beak: forward
    power:
      color: brown
      do:
        - steal: {food: rodent, whose: chosen, cache: true, repay: feeder}

  - name: Long-Tailed Tit
    scientific: Aegithalos caudatus
    set: europe
    points: 0
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: star
    egg_limit: 4
    wingspan: 18
    beak: right
    counts_for: [Anatomist]
    power:
      color: white
      do:
        - sideways: {habitat: forest}

  - name: Moltoni's Warbler
    scientific: Sylvia subalpina
    set: europe
    points: 3
    habitats: [grassland]
    cost: [invertebrate, fruit]
    nest: bowl
    egg_limit: 2
    wingspan: 17
    beak: right
    counts_for: [Historian]
    power:
      color: teal
      do:
        - if: {all_actions: true}
          then: [{play_bird: {habitat: any}}]

  - name: Montagu's Harrier
    scientific: Circus pygargus
    set: europe
    points: 4
    habitats: [grassland]
    cost: [rodent, rodent]
    nest: ground
    egg_limit: 2
    wingspan: 113
    beak: right
    predator: true
    counts_for: [Historian]
    power:
      color: white
      do:
        - cover

  - name: Mute Swan
    scientific: Cygnus olor
    set: europe
    points: 4
    habitats: [wetland]
    cost: [invertebrate, seed, wild]
    nest: ground
    egg_limit: 3
    wingspan: 220
    beak: left
    flocking: true
    power:
      color: brown
      do:
        - tuck: {n: 3, under: {row: wetland}, spread: true}
          then: [{draw: {}}]

  - name: Northern Gannet
    scientific: Morus bassanus
    set: europe
    points: 5
    habitats: [wetland]
    cost: [fish, fish]
    nest: ground
    egg_limit: 1
    wingspan: 173
    beak: left
    predator: true
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - roll: {dice: outside, food: fish, per_die: true}

  - name: Northern Goshawk
    scientific: Accipiter gentilis
    set: europe
    points: 5
    habitats: [forest]
    cost: [rodent, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 106
    beak: left
    predator: true
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - pay_cards: {food: rodent}

  - name: Parrot Crossbill
    scientific: Loxia pytyopsittacus
    set: europe
    points: 6
    habitats: [forest]
    cost: [seed, seed, seed]
    nest: bowl
    egg_limit: 2
    wingspan: 30
    beak: left
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - remove_die: {}
          then: [{gain: {food: seed}}]

  - name: Red Kite
    scientific: Milvus milvus
    set: europe
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [rodent, wild]
    nest: platform
    egg_limit: 2
    wingspan: 157
    beak: left
    predator: true
    counts_for: [Photographer]
    power:
      color: white
      do:
        - cover

  - name: Red Knot
    scientific: Calidris canutus
    set: europe
    points: 7
    habitats: [wetland]
    cost: [invertebrate, invertebrate, invertebrate]
    nest: ground
    egg_limit: 2
    wingspan: 50
    beak: right
    counts_for: [Photographer]
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - sift: {n: 3, keep: 1}

  - name: Red-Backed Shrike
    scientific: Lanius collurio
    set: europe
    points: 5
    habitats: [grassland]
    cost: [invertebrate, rodent, wild]
    nest: bowl
    egg_limit: 2
    wingspan: 33
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - steal: {food: invertebrate, whose: chosen, cache: true, repay: feeder}

  - name: Red-Legged Partridge
    scientific: Alectoris rufa
    set: europe
    points: 1
    habitats: [grassland]
    cost: [seed, seed, seed]
    nest: ground
    egg_limit: 6
    wingspan: 48
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - lay: {each: true, onto: {column: true}}

  - name: Ruff
    scientific: Calidris pugnax
    set: europe
    points: 2
    habitats: [grassland, wetland]
    cost: [invertebrate, wild]
    nest: ground
    egg_limit: 2
    wingspan: 56
    beak: left
    flocking: true
    power:
      color: teal
      do:
        - tuck: {n: 3, for_each: true}
          then: [draw]

  - name: Savi's Warbler
    scientific: Locustella luscinioides
    set: europe
    points: 1
    habitats: [wetland]
    cost: [invertebrate]
    nest: bowl
    egg_limit: 4
    wingspan: 20
    beak: right
    counts_for: [Historian]
    power:
      color: brown
      do:
        - draw: {n: 2}
        - players: {who: others, do: [{draw: {source: deck}}]}

  - name: Short-Toed Treecreeper
    scientific: Certhia brachydactyla
    set: europe
    points: 2
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 5
    wingspan: 20
    beak: forward
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - pay: {what: egg}
          then: [{play_bird: {habitat: forest}}]

  - name: Snow Bunting
    scientific: Plectrophenax nivalis
    set: europe
    points: 5
    habitats: [grassland, wetland]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 2
    wingspan: 35
    beak: left
    flocking: true
    counts_for: [Photographer]
    power:
      color: pink
      trigger: tucks
      do:
        - tuck: {}
          then:
            - at_turn_end: {}
              then: [{draw: {}}]

  - name: Snowy Owl
    scientific: Bubo scandiacus
    set: europe
    points: 4
    habitats: [grassland, wetland]
    cost: [rodent, rodent]
    nest: ground
    egg_limit: 3
    wingspan: 138
    beak: forward
    counts_for: [Photographer]
    power:
      color: white
      do:
        - draw_bonus: {n: 1}
        - one_of: {options: [draw, lay]}

  - name: Squacco Heron
    scientific: Ardeola ralloides
    set: europe
    points: 3
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: platform
    egg_limit: 2
    wingspan: 86
    beak: left
    power:
      color: brown
      do:
        - draw: {source: tray, only: {lives_in: wetland}}

  - name: Thekla's Lark
    scientific: Galerida theklae
    set: europe
    points: 4
    habitats: [grassland]
    cost: [invertebrate, invertebrate, seed]
    nest: ground
    egg_limit: 3
    wingspan: 34
    beak: right
    counts_for: [Historian]
    power:
      color: brown
      do:
        - pay: {what: food, food: seed}
          then: [{lay: {n: 2, onto: this}}]

  - name: White Stork
    scientific: Ciconia ciconia
    set: europe
    points: 8
    habitats: [grassland, wetland]
    cost: [invertebrate, fish, wild]
    nest: platform
    egg_limit: 2
    wingspan: 160
    beak: right
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - reset_tray: {}
          then: [{draw: {source: tray}}]

  - name: White Wagtail
    scientific: Motacilla alba
    set: europe
    points: 2
    habitats: [grassland, wetland]
    cost: [invertebrate, invertebrate]
    nest: bowl
    egg_limit: 5
    wingspan: 28
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: teal
      do:
        - if: {all_actions: true}
          then: [{play_bird: {habitat: any}}]

  - name: White-Backed Woodpecker
    scientific: Dendrocopos leucotos
    set: europe
    points: 2
    habitats: [forest]
    cost: [invertebrate, fruit]
    cost_is_choice: true
    nest: cavity
    egg_limit: 2
    wingspan: 39
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - gain: {source: feeder}

  - name: White-Throated Dipper
    scientific: Cinclus cinclus
    set: europe
    points: 3
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: cavity
    egg_limit: 4
    wingspan: 28
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - reset_tray: {}
          then: [{draw: {source: tray}}]

  - name: Wilson's Storm Petrel
    scientific: Oceanites oceanicus
    set: europe
    points: 6
    habitats: [wetland]
    cost: [invertebrate, fish, fish]
    nest: star
    egg_limit: 1
    wingspan: 38
    beak: right
    counts_for: [Historian]
    power:
      color: brown
      do:
        - sift: {n: {of: empty_slots, among: {row: this}}, keep: 1, set_aside: true}

  - name: Yellowhammer
    scientific: Emberiza citrinella
    set: europe
    points: 2
    habitats: [forest, grassland]
    cost: [seed, seed]
    nest: ground
    egg_limit: 3
    wingspan: 26
    beak: left
    counts_for: [Photographer]
    power:
      color: teal
      do:
        - if: {all_actions: true}
          then: [{play_bird: {habitat: any}}]
