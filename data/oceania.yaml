# What the Oceania expansion adds. docs/data.md explains every key and the verbs that a power is made of.
# Card facts: the Wingsearch database, from TawnyFrogmouth's spreadsheet. Powers are this project's own notation.

bonus_cards:
  - name: Forest Data Analyst
    sets: [oceania]
    counts: wingspan_run
    among: {row: forest}
    tiers: {3: 3, 4: 5, 5: 8}
  - name: Grassland Data Analyst
    sets: [oceania]
    counts: wingspan_run
    among: {row: grassland}
    tiers: {3: 3, 4: 5, 5: 8}
  - {name: Mechanical Engineer, sets: [oceania], counts: nest_sets, tiers: {1: 3, 2: 8}}
  - {name: Site Selection Expert, sets: [oceania], counts: nest_pairs, each: 1}
  - name: Wetland Data Analyst
    sets: [oceania]
    counts: wingspan_run
    among: {row: wetland}
    tiers: {3: 3, 4: 5, 5: 8}

goal_tiles:
  - - {id: play-cubes, counts: play_cubes}
    - {id: up-to-3-points, counts: birds, among: {points_under: 4}}
  - - {id: beak-left, counts: birds, among: {beak: left}}
    - {id: beak-right, counts: birds, among: {beak: right}}
  - - {id: cost-fruit-seed, counts: cost, food: [fruit, seed]}
    - {id: cost-invertebrate, counts: cost, food: [invertebrate]}
  - - {id: cost-rodent-fish, counts: cost, food: [rodent, fish]}
    - {id: no-goal, counts: nothing}

automa:
  cards:
    - name: raoutoma
      only: raoutoma
      rounds:
        1: {action: play_bird, side: remove_cube}
        2: {action: gain_food, side: add_cube, food_key: [fruit, seed, rodent, fish, invertebrate/seed, invertebrate]}
        3: {action: draw_cards, side: add_cube}
        4: {action: play_bird, side: remove_cube}
  goals:
    play-cubes: {base: [1, 1, 1, 0]}
    up-to-3-points: {base: [0, 2, 2, 3]}
    beak-left: {base: [0, 2, 2, 3]}
    beak-right: {base: [0, 2, 2, 3]}
    cost-fruit-seed: {base: [1, 2, 4, 6]}
    cost-invertebrate: {base: [1, 3, 5, 5]}
    cost-rodent-fish: {base: [0, 1, 2, 3]}
  nectar: {start: {eaglet: 3, eagle: 4, eagle_eyed: 5}, cards: 2}

birds:
  - name: Abbott's Booby
    scientific: Papasula abbotti
    set: oceania
    points: 5
    habitats: [wetland]
    cost: [fish, fish]
    nest: platform
    egg_limit: 1
    wingspan: 190
    beak: left
    counts_for: [Historian]
    power:
      color: white
      do:
        - draw_bonus: {n: 3, keep: 3}
        - discard_bonus: {n: 2, must: true}

  - name: Australasian Pipit
    scientific: Anthus novaeseelandiae
    set: oceania
    points: 3
    habitats: [grassland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 4
    wingspan: 31
    beak: right
    flocking: true
    counts_for: [Cartographer]
    power:
      color: yellow
      do:
        - tuck: {source: deck, under: {row: grassland}, each: true}

  - name: Australasian Shoveler
    scientific: Spatula rhynchotis
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 4
    wingspan: 75
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{draw: {source: deck}}]}

  - name: Australian Ibis
    scientific: Threskiornis moluccus
    set: oceania
    points: 5
    habitats: [grassland, wetland]
    cost: [invertebrate, fish, wild]
    nest: platform
    egg_limit: 2
    wingspan: 118
    beak: right
    flocking: true
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - sift: {n: 2, source: discards, keep: 1, may_tuck: true}

  - name: Australian Magpie
    scientific: Gymnorhina tibicen
    set: oceania
    points: 4
    habitats: [grassland]
    cost: [invertebrate, rodent, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 75
    beak: right
    counts_for: [Cartographer]
    power:
      color: yellow
      do:
        - pay: {what: egg, among: in_line, each: true, for_each: true}
          then: [{cache: {food: seed, n: 2}}]

  - name: Australian Owlet-Nightjar
    scientific: Aegotheles cristatus
    set: oceania
    points: 2
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, rodent]
    cost_is_choice: true
    nest: cavity
    egg_limit: 2
    wingspan: 28
    beak: forward
    counts_for: [Cartographer]
    power:
      color: pink
      trigger: gains_food
      do:
        - at_turn_end: {}
          then: [{gain: {food: [invertebrate], source: feeder}}]

  - name: Australian Raven
    scientific: Corvus coronoides
    set: oceania
    points: 7
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, rodent, wild]
    nest: platform
    egg_limit: 3
    wingspan: 100
    beak: right
    counts_for: [Cartographer]
    power:
      color: yellow
      do:
        - cache: {n: 5, source: own}

  - name: Australian Reed Warbler
    scientific: Acrocephalus australis
    set: oceania
    points: 2
    habitats: [wetland]
    cost: [invertebrate]
    nest: bowl
    egg_limit: 3
    wingspan: 21
    beak: left
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - play_bird: {habitat: wetland, egg_discount: 1}

  - name: Australian Shelduck
    scientific: Tadorna tadornoides
    set: oceania
    points: 3
    habitats: [wetland]
    cost: [invertebrate, seed]
    nest: cavity
    egg_limit: 4
    wingspan: 113
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - draw: {source: tray, only: {nest: cavity}, may_reset: true}

  - name: Australian Zebra Finch
    scientific: Taeniopygia castanotis
    set: oceania
    points: 1
    habitats: [grassland]
    cost: [seed]
    nest: star
    egg_limit: 3
    wingspan: 22
    beak: right
    flocking: true
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - if: {holds: seed, whose: right}
          then: [{tuck: {source: deck}}]

  - name: Black Noddy
    scientific: Anous minutus
    set: oceania
    points: 9
    habitats: [wetland]
    cost: [fish, fish, fish]
    nest: platform
    egg_limit: 1
    wingspan: 69
    beak: left
    flocking: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then:
            - gain: {food: fish, source: feeder, all: true}
              then:
                - pay: {what: food, food: fish, up_to: gained, for_each: true}
                  then: [{tuck: {source: deck}}]

  - name: Black Swan
    scientific: Cygnus atratus
    set: oceania
    points: 6
    habitats: [wetland]
    cost: [seed, wild, wild]
    nest: ground
    egg_limit: 3
    wingspan: 180
    beak: right
    counts_for: [Photographer]
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {wingspan_over: 100}}

  - name: Black-Shouldered Kite
    scientific: Elanus axillaris
    set: oceania
    points: 2
    habitats: [grassland]
    cost: [rodent, rodent]
    nest: platform
    egg_limit: 3
    wingspan: 87
    beak: left
    predator: true
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then:
            - gain: {food: rodent, source: feeder}
              then:
                - give_food: {food: rodent}
                  then: [{lay: {n: 3, onto: this}}]

  - name: Blyth's Hornbill
    scientific: Rhyticeros plicatus
    set: oceania
    points: 7
    habitats: [forest]
    cost: [fruit, fruit, fruit]
    nest: cavity
    egg_limit: 2
    wingspan: 150
    beak: right
    flocking: true
    counts_for: [Anatomist, Historian]
    power:
      color: white
      do:
        - pay: {what: egg, among: {nest: cavity}, all: true, for_each: true}
          then: [{tuck: {n: 2, source: deck}}]

  - name: Brolga
    scientific: Antigone rubicunda
    set: oceania
    points: 6
    habitats: [wetland]
    cost: [invertebrate, seed, wild]
    nest: ground
    egg_limit: 2
    wingspan: 215
    beak: right
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{lay: {}}], you: [{draw: {n: 2}}]}

  - name: Brown Falcon
    scientific: Falco berigora
    set: oceania
    points: 5
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 102
    beak: right
    predator: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - hunt: {only: {eats: [invertebrate, rodent]}}

  - name: Budgerigar
    scientific: Melopsittacus undulatus
    set: oceania
    points: 0
    habitats: [forest, grassland, wetland]
    cost: [seed]
    nest: cavity
    egg_limit: 3
    wingspan: 30
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - tuck: {source: tray, smallest: true}

  - name: Cockatiel
    scientific: Nymphicus hollandicus
    set: oceania
    points: 2
    habitats: [forest, grassland, wetland]
    cost: [seed]
    nest: cavity
    egg_limit: 5
    wingspan: 32
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - pay: {what: food, food: [seed]}
          then: [{tuck: {source: tray}}]

  - name: Count Raggi's Bird-of-Paradise
    scientific: Paradisaea raggiana
    set: oceania
    points: 7
    habitats: [forest]
    cost: [invertebrate, fruit, fruit]
    nest: bowl
    egg_limit: 2
    wingspan: 55
    beak: left
    counts_for: [Historian]
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{gain: {food: fruit}}]}

  - name: Crested Pigeon
    scientific: Ocyphaps lophotes
    set: oceania
    points: 3
    habitats: [grassland]
    cost: [seed]
    nest: platform
    egg_limit: 4
    wingspan: 45
    beak: right
    counts_for: [Anatomist]
    power:
      color: yellow
      do:
        - cache: {food: seed, n: 8, source: own}

  - name: Crimson Chat
    scientific: Epthianura tricolor
    set: oceania
    points: 4
    habitats: [grassland]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: bowl
    egg_limit: 2
    wingspan: 19
    beak: right
    flocking: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - pay: {what: food}
          then: [{tuck: {source: deck}}]

  - name: Eastern Rosella
    scientific: Platycercus eximius
    set: oceania
    points: 4
    habitats: [forest, grassland]
    cost: [seed, nectar, nectar]
    nest: cavity
    egg_limit: 3
    wingspan: 48
    beak: right
    counts_for: [Cartographer, Photographer]
    power:
      color: brown
      do:
        - players: {do: [{gain: {food: [nectar]}}]}
        - gain: {food: [seed]}

  - name: Eastern Whipbird
    scientific: Psophodes olivaceus
    set: oceania
    points: 5
    habitats: [forest]
    cost: [invertebrate, seed]
    nest: bowl
    egg_limit: 2
    wingspan: 30
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{gain: {food: seed}}]}

  - name: Emu
    scientific: Dromaius novaehollandiae
    set: oceania
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, seed, fruit]
    nest: ground
    egg_limit: 6
    wingspan: flightless
    beak: right
    power:
      color: brown
      do:
        - gain: {food: seed, source: feeder, all: true, give_half: true}

  - name: Galah
    scientific: Eolophus roseicapilla
    set: oceania
    points: 5
    habitats: [forest, grassland]
    cost: [seed, seed, seed]
    nest: cavity
    egg_limit: 2
    wingspan: 75
    beak: right
    flocking: true
    power:
      color: brown
      do:
        - players:
            who: chosen
            do:
              - reset_feeder: {}
                then: [{gain: {food: seed, source: feeder}}]
            you: [{tuck: {n: 2, source: deck}}]

  - name: Golden-Headed Cisticola
    scientific: Cisticola exilis
    set: oceania
    points: 1
    habitats: [grassland]
    cost: [invertebrate]
    nest: star
    egg_limit: 3
    wingspan: 15
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: white
      do:
        - play_bird: {habitat: grassland, egg_discount: 1}

  - name: Gould's Finch
    scientific: Erythrura gouldiae
    set: oceania
    points: 3
    habitats: [forest, grassland, wetland]
    cost: [seed]
    nest: cavity
    egg_limit: 3
    wingspan: 14
    beak: left
    counts_for: [Historian]
    power:
      color: yellow
      do:
        - play_bird: {habitat: any}

  - name: Green Pygmy-Goose
    scientific: Nettapus pulchellus
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [seed, seed]
    nest: cavity
    egg_limit: 4
    wingspan: 54
    beak: left
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - sift: {n: 2, source: deck, give: 1, rest: keep}

  - name: Grey Butcherbird
    scientific: Cracticus torquatus
    set: oceania
    points: 5
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, rodent, wild]
    nest: bowl
    egg_limit: 2
    wingspan: 40
    beak: right
    predator: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - hunt: {under: 40}
          then: [{cache: {food: [rodent]}}]

  - name: Grey Shrikethrush
    scientific: Colluricincla harmonica
    set: oceania
    points: 2
    habitats: [forest]
    cost: [invertebrate, rodent]
    cost_is_choice: true
    nest: bowl
    egg_limit: 3
    wingspan: 26
    beak: left
    predator: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: rodent, source: feeder, all: true, may_cache: 5}}]

  - name: Grey Teal
    scientific: Anas gracilis
    set: oceania
    points: 2
    habitats: [wetland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 5
    wingspan: 64
    beak: left
    flocking: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - sift: {n: 3, source: deck, keep: 1, only: {lives_in: wetland}, may_tuck: true}

  - name: Grey Warbler
    scientific: Gerygone igata
    set: oceania
    points: 1
    habitats: [forest]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: star
    egg_limit: 3
    wingspan: 16
    beak: right
    counts_for: [Photographer]
    power:
      color: white
      do:
        - play_bird: {habitat: forest, egg_discount: 1}

  - name: Grey-Headed Mannikin
    scientific: Lonchura caniceps
    set: oceania
    points: 2
    habitats: [grassland]
    cost: [seed]
    nest: star
    egg_limit: 3
    wingspan: 15
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: yellow
      do:
        - play_bird: {habitat: any, egg_discount: 1}

  - name: Horsfield's Bronze-Cuckoo
    scientific: Chrysococcyx basalis
    set: oceania
    points: 2
    habitats: [forest, grassland, wetland]
    cost: [invertebrate]
    nest: none
    egg_limit: 0
    wingspan: 29
    beak: left
    counts_for: [Historian, Photographer]
    power:
      color: pink
      trigger: lays_eggs
      do:
        - lay: {onto: {wingspan_under: 30}}

  - name: Horsfield's Bushlark
    scientific: Mirafra javanica
    set: oceania
    points: 2
    habitats: [grassland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 2
    wingspan: 22
    beak: left
    counts_for: [Historian]
    power:
      color: brown
      do:
        - pay: {what: food, food: seed}
          then: [{lay: {n: 2, onto: this}}]

  - name: Kea
    scientific: Nestor notabilis
    set: oceania
    points: 5
    habitats: [forest, grassland]
    cost: [fruit, nectar]
    nest: ground
    egg_limit: 2
    wingspan: 90
    beak: left
    power:
      color: white
      do:
        - draw_bonus: {n: 1, more_for_food: true}

  - name: Kelp Gull
    scientific: Larus dominicanus
    set: oceania
    points: 6
    habitats: [wetland]
    cost: [fish, wild]
    nest: ground
    egg_limit: 2
    wingspan: 135
    beak: right
    power:
      color: brown
      do:
        - pay: {what: food, up_to: any, for_each: true}
          then: [draw]

  - name: Kererū
    scientific: Hemiphaga novaeseelandiae
    set: oceania
    points: 3
    habitats: [forest]
    cost: [fruit, nectar]
    nest: platform
    egg_limit: 2
    wingspan: 75
    beak: left
    power:
      color: brown
      do:
        - if: {holds: nectar, whose: left}
          then: [{gain: {food: nectar}}]

  - name: Korimako
    scientific: Anthornis melanura
    set: oceania
    points: 4
    habitats: [forest]
    cost: [invertebrate, fruit, nectar]
    nest: bowl
    egg_limit: 3
    wingspan: 22
    beak: left
    power:
      color: brown
      do:
        - pay: {what: food, food: rodent, up_to: any, for_each: true}
          then: [{gain: {food: nectar}}]

  - name: Kākāpō
    scientific: Strigops habroptila
    set: oceania
    points: 4
    habitats: [forest]
    cost: [seed, fruit]
    nest: ground
    egg_limit: 2
    wingspan: flightless
    beak: forward
    power:
      color: yellow
      do:
        - draw_bonus: {n: 4}

  - name: Laughing Kookaburra
    scientific: Dacelo novaeguineae
    set: oceania
    points: 1
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, fish, rodent]
    cost_is_choice: true
    nest: cavity
    egg_limit: 3
    wingspan: 60
    beak: left
    predator: true
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: [invertebrate, fish, rodent], source: feeder}}]

  - name: Lesser Frigatebird
    scientific: Fregata ariel
    set: oceania
    points: 9
    habitats: [wetland]
    cost: [invertebrate, fish, fish]
    nest: platform
    egg_limit: 1
    wingspan: 175
    beak: right
    power:
      color: brown
      do:
        - players:
            do:
              - pay: {what: egg, among: {row: wetland}}
                then: [{gain: {}}]

  - name: Lewin's Honeyeater
    scientific: Meliphaga lewinii
    set: oceania
    points: 5
    habitats: [forest]
    cost: [fruit, nectar]
    nest: bowl
    egg_limit: 2
    wingspan: 29
    beak: right
    counts_for: [Historian]
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{gain: {food: nectar}}]}

  - name: Little Penguin
    scientific: Eudyptula minor
    set: oceania
    points: 7
    habitats: [wetland]
    cost: [fish, fish, fish]
    nest: star
    egg_limit: 2
    wingspan: flightless
    beak: right
    predator: true
    power:
      color: brown
      do:
        - hunt_food: {n: 5, food: fish}

  - name: Little Pied Cormorant
    scientific: Microcarbo melanoleucos
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: platform
    egg_limit: 2
    wingspan: 88
    beak: left
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {nest: platform}}

  - name: Magpie-Lark
    scientific: Grallina cyanoleuca
    set: oceania
    points: 5
    habitats: [grassland]
    cost: [invertebrate, seed]
    cost_is_choice: true
    nest: bowl
    egg_limit: 3
    wingspan: 57
    beak: right
    power:
      color: yellow
      do:
        - pay: {what: egg, n: 2, among: {row: forest}}
          then: [{play_bird: {habitat: grassland, egg_discount: all}}]

  - name: Major Mitchell's Cockatoo
    scientific: Lophochroa leadbeateri
    set: oceania
    points: 6
    habitats: [forest, grassland]
    cost: [seed, seed]
    nest: cavity
    egg_limit: 2
    wingspan: 81
    beak: left
    flocking: true
    counts_for: [Historian]
    power:
      color: brown
      do:
        - tuck: {}
          then: [{players: {do: [{gain: {food: seed}}]}}]

  - name: Malleefowl
    scientific: Leipoa ocellata
    set: oceania
    points: 2
    habitats: [forest, grassland]
    cost: [seed, wild]
    nest: ground
    egg_limit: 6
    wingspan: 86
    beak: left
    counts_for: [Cartographer]
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {nest: ground}}

  - name: Maned Duck
    scientific: Chenonetta jubata
    set: oceania
    points: 2
    habitats: [wetland]
    cost: [wild, wild]
    nest: cavity
    egg_limit: 4
    wingspan: 79
    beak: left
    flocking: true
    power:
      color: brown
      do:
        - tuck: {n: 3}
          then: [{gain: {food: seed}}]

  - name: Many-Colored Fruit-Dove
    scientific: Ptilinopus perousii
    set: oceania
    points: 2
    habitats: [forest]
    cost: [fruit]
    nest: platform
    egg_limit: 2
    wingspan: 30
    beak: left
    power:
      color: brown
      do:
        - players: {do: [{gain: {food: fruit}}]}
        - gain: {food: fruit}

  - name: Masked Lapwing
    scientific: Vanellus miles
    set: oceania
    points: 1
    habitats: [grassland, wetland]
    cost: [invertebrate, seed]
    cost_is_choice: true
    nest: ground
    egg_limit: 3
    wingspan: 80
    beak: right
    counts_for: [Anatomist]
    power:
      color: white
      do:
        - reset_feeder: {}
          then: [{gain_each: {}}]

  - name: Mistletoebird
    scientific: Dicaeum hirundinaceum
    set: oceania
    points: 3
    habitats: [forest]
    cost: [fruit, fruit, nectar]
    nest: star
    egg_limit: 4
    wingspan: 18
    beak: left
    power:
      color: brown
      do:
        - one_of:
            options:
              - gain: {food: fruit}
              - pay: {what: food, food: fruit}
                then: [{gain: {food: nectar}}]

  - name: Musk Duck
    scientific: Biziura lobata
    set: oceania
    points: 2
    habitats: [wetland]
    cost: [invertebrate, seed, fish]
    cost_is_choice: true
    nest: ground
    egg_limit: 2
    wingspan: 87
    beak: left
    power:
      color: brown
      do:
        - draw: {source: tray, only: {nest: ground}, may_reset: true}

  - name: New Holland Honeyeater
    scientific: Phylidonyris novaehollandiae
    set: oceania
    points: 0
    habitats: [grassland]
    cost: [nectar]
    nest: bowl
    egg_limit: 3
    wingspan: 20
    beak: left
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - gain: {food: [nectar], source: feeder}

  - name: Noisy Miner
    scientific: Manorina melanocephala
    set: oceania
    points: 3
    habitats: [forest, grassland]
    cost: [invertebrate, nectar, wild]
    nest: bowl
    egg_limit: 6
    wingspan: 41
    beak: left
    flocking: true
    power:
      color: brown
      do:
        - tuck: {}
          then: [{lay: {n: 2, onto: this}}, {players: {who: others, do: [lay]}}]

  - name: North Island Brown Kiwi
    scientific: Apteryx mantelli
    set: oceania
    points: 6
    habitats: [forest, grassland]
    cost: [invertebrate, invertebrate, seed]
    nest: star
    egg_limit: 1
    wingspan: flightless
    beak: left
    counts_for: [Cartographer, Photographer]
    power:
      color: white
      do:
        - discard_bonus:
          then: [{draw_bonus: {n: 4, keep: 2}}]

  - name: Orange-Footed Scrubfowl
    scientific: Megapodius reinwardt
    set: oceania
    points: 1
    habitats: [forest]
    cost: [seed, fruit]
    cost_is_choice: true
    nest: ground
    egg_limit: 5
    wingspan: 43
    beak: left
    counts_for: [Anatomist, Cartographer, Photographer]
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {nest: ground}}

  - name: Pacific Black Duck
    scientific: Anas superciliosa
    set: oceania
    points: 2
    habitats: [wetland]
    cost: [seed, wild]
    nest: cavity
    egg_limit: 6
    wingspan: 88
    beak: left
    counts_for: [Cartographer, Photographer]
    power:
      color: yellow
      do:
        - lay: {onto: this, n: {of: eggs, among: {row: wetland}, per: 2}}

  - name: Peaceful Dove
    scientific: Geopelia placida
    set: oceania
    points: 3
    habitats: [forest, grassland]
    cost: [seed]
    nest: platform
    egg_limit: 4
    wingspan: 25
    beak: left
    power:
      color: brown
      do:
        - pay: {what: food, food: seed, up_to: any, for_each: true}
          then: [{lay: {onto: this}}]

  - name: Pesquet's Parrot
    scientific: Psittrichas fulgidus
    set: oceania
    points: 3
    habitats: [forest]
    cost: [fruit, nectar]
    nest: cavity
    egg_limit: 2
    wingspan: 74
    beak: left
    counts_for: [Historian]
    power:
      color: brown
      do:
        - if: {holds: nectar, whose: right}
          then: [{gain: {food: nectar}}]

  - name: Pheasant Coucal
    scientific: Centropus phasianinus
    set: oceania
    points: 1
    habitats: [grassland]
    cost: [invertebrate, rodent]
    nest: ground
    egg_limit: 4
    wingspan: 74
    beak: left
    power:
      color: pink
      trigger: lays_eggs
      do:
        - lay: {onto: this}

  - name: Pink-Eared Duck
    scientific: Malacorhynchus membranaceus
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [seed, wild]
    nest: cavity
    egg_limit: 3
    wingspan: 64
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - sift: {n: 2, source: deck, give: 1, rest: keep}

  - name: Plains-Wanderer
    scientific: Pedionomus torquatus
    set: oceania
    points: 4
    habitats: [grassland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 3
    wingspan: 32
    beak: left
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - draw_bonus: {n: {among: {row: grassland}}}

  - name: Princess Stephanie's Astrapia
    scientific: Astrapia stephaniae
    set: oceania
    points: 6
    habitats: [forest]
    cost: [invertebrate, fruit]
    nest: platform
    egg_limit: 1
    wingspan: 45
    beak: left
    counts_for: [Historian]
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{lay: {}}]}

  - name: Pūkeko
    scientific: Porphyrio melanotus
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [seed, seed, wild]
    nest: ground
    egg_limit: 3
    wingspan: 78
    beak: left
    power:
      color: brown
      do:
        - lay: {onto: adjacent}

  - name: Rainbow Lorikeet
    scientific: Trichoglossus moluccanus
    set: oceania
    points: 1
    habitats: [forest]
    cost: [fruit, nectar]
    nest: cavity
    egg_limit: 2
    wingspan: 46
    beak: right
    power:
      color: brown
      do:
        - pay: {what: food, food: [nectar], spent_in: forest}
          then: [{gain: {source: feeder, n: 2}}]

  - name: Red Wattlebird
    scientific: Anthochaera carunculata
    set: oceania
    points: 3
    habitats: [forest]
    cost: [nectar, nectar]
    nest: bowl
    egg_limit: 2
    wingspan: 49
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: white
      do:
        - gain: {food: nectar, n: {among: {row: forest, wingspan_under: 49}}}

  - name: Red-Backed Fairywren
    scientific: Malurus melanocephalus
    set: oceania
    points: 4
    habitats: [grassland]
    cost: [invertebrate, seed]
    nest: star
    egg_limit: 3
    wingspan: 15
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {nest: star}}

  - name: Red-Capped Robin
    scientific: Petroica goodenovii
    set: oceania
    points: 2
    habitats: [forest]
    cost: [invertebrate]
    nest: bowl
    egg_limit: 4
    wingspan: 17
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - if: {holds: invertebrate, whose: left}
          then: [{gain: {food: invertebrate}}]

  - name: Red-Necked Avocet
    scientific: Recurvirostra novaehollandiae
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [invertebrate, seed]
    nest: ground
    egg_limit: 2
    wingspan: 75
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - if: {holds: invertebrate, whose: neighbors}
          then: [{gain: {food: invertebrate}}]

  - name: Red-Winged Parrot
    scientific: Aprosmictus erythropterus
    set: oceania
    points: 6
    habitats: [forest, grassland, wetland]
    cost: [seed, fruit, nectar]
    nest: cavity
    egg_limit: 2
    wingspan: 49
    beak: right
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - give_food: {food: nectar}
          then:
            - one_of:
                options: [{lay: {n: 2, onto: this}}, {gain: {n: 2, source: feeder}}]

  - name: Regent Bowerbird
    scientific: Sericulus chrysocephalus
    set: oceania
    points: 3
    habitats: [forest, grassland]
    cost: [invertebrate, seed, fruit]
    cost_is_choice: true
    nest: bowl
    egg_limit: 2
    wingspan: 36
    beak: right
    power:
      color: brown
      do:
        - players: {who: chosen, do: [{gain: {food: invertebrate}}]}

  - name: Royal Spoonbill
    scientific: Platalea regia
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: platform
    egg_limit: 2
    wingspan: 120
    beak: right
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - draw: {source: tray, only: {nest: platform}, may_reset: true}

  - name: Rufous Night-Heron
    scientific: Nycticorax caledonicus
    set: oceania
    points: 5
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: platform
    egg_limit: 2
    wingspan: 106
    beak: right
    predator: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - hunt: {only: {lives_in: wetland}}

  - name: Rufous Owl
    scientific: Ninox rufa
    set: oceania
    points: 7
    habitats: [forest]
    cost: [rodent, rodent, rodent]
    nest: cavity
    egg_limit: 2
    wingspan: 115
    beak: forward
    predator: true
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - tuck: {source: tray, only: {wingspan_under: 75}}

  - name: Rufous-Banded Honeyeater
    scientific: Conopophila albogularis
    set: oceania
    points: 0
    habitats: [forest, wetland]
    cost: [invertebrate, nectar]
    cost_is_choice: true
    nest: bowl
    egg_limit: 4
    wingspan: 22
    beak: left
    counts_for: [Photographer]
    power:
      color: brown
      do:
        - pay: {what: food, food: [invertebrate]}
          then: [{gain: {food: [nectar]}}]

  - name: Sacred Kingfisher
    scientific: Todiramphus sanctus
    set: oceania
    points: 0
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, fish, rodent]
    cost_is_choice: true
    nest: cavity
    egg_limit: 4
    wingspan: 30
    beak: right
    predator: true
    power:
      color: pink
      trigger: gains_food
      do:
        - at_turn_end: {}
          then: [{gain: {food: [invertebrate, fish, rodent], source: feeder}}]

  - name: Silvereye
    scientific: Zosterops lateralis
    set: oceania
    points: 4
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, nectar]
    nest: bowl
    egg_limit: 4
    wingspan: 17
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - players: {do: [{gain: {food: [nectar]}}]}

  - name: South Island Robin
    scientific: Petroica australis
    set: oceania
    points: 1
    habitats: [forest, grassland]
    cost: [invertebrate]
    nest: bowl
    egg_limit: 5
    wingspan: 24
    beak: right
    counts_for: [Cartographer]
    power:
      color: brown
      do:
        - if: {holds: invertebrate, whose: right}
          then: [{cache: {food: invertebrate}}]

  - name: Southern Cassowary
    scientific: Casuarius casuarius
    set: oceania
    points: 4
    habitats: [forest]
    cost: [fruit, fruit, wild]
    nest: ground
    egg_limit: 4
    wingspan: flightless
    beak: left
    counts_for: [Cartographer]
    power:
      color: white
      do:
        - replace: {habitat: forest}
          then: [{lay: {n: 4, onto: this}}, {gain: {food: fruit, n: 2}}]

  - name: Spangled Drongo
    scientific: Dicrurus bracteatus
    set: oceania
    points: 1
    habitats: [forest]
    cost: [invertebrate, nectar, wild]
    nest: bowl
    egg_limit: 2
    wingspan: 27
    beak: right
    power:
      color: pink
      trigger: gains_nectar
      do:
        - gain: {food: [nectar]}

  - name: Splendid Fairywren
    scientific: Malurus splendens
    set: oceania
    points: 1
    habitats: [forest, grassland]
    cost: [invertebrate, invertebrate]
    nest: star
    egg_limit: 5
    wingspan: 15
    beak: right
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {wingspan_under: 30}}

  - name: Spotless Crake
    scientific: Zapornia tabuensis
    set: oceania
    points: 1
    habitats: [wetland]
    cost: [invertebrate, seed]
    cost_is_choice: true
    nest: ground
    egg_limit: 3
    wingspan: 28
    beak: right
    power:
      color: yellow
      do:
        - lay: {each: true, onto: {row: wetland}}

  - name: Stubble Quail
    scientific: Coturnix pectoralis
    set: oceania
    points: 4
    habitats: [grassland]
    cost: [invertebrate, seed]
    cost_is_choice: true
    nest: ground
    egg_limit: 6
    wingspan: 29
    beak: right
    power:
      color: white
      do:
        - pay: {what: food, up_to: 6, for_each: true}
          then: [{lay: {onto: this}}]

  - name: Sulphur-Crested Cockatoo
    scientific: Cacatua galerita
    set: oceania
    points: 6
    habitats: [forest]
    cost: [seed, fruit]
    nest: cavity
    egg_limit: 2
    wingspan: 103
    beak: left
    flocking: true
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - tuck: {}
          then: [{players: {do: [{gain: {food: nectar}}]}}]

  - name: Superb Lyrebird
    scientific: Menura novaehollandiae
    set: oceania
    points: 5
    habitats: [forest]
    cost: [invertebrate, invertebrate, wild]
    nest: star
    egg_limit: 1
    wingspan: 73
    beak: right
    power:
      color: brown
      do:
        - copy_power: {whose: right, among: {row: forest}}

  - name: Tawny Frogmouth
    scientific: Podargus strigoides
    set: oceania
    points: 5
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, invertebrate, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 82
    beak: right
    predator: true
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{cache: {food: [invertebrate, rodent], source: feeder}}]

  - name: Tūī
    scientific: Prosthemadera novaeseelandiae
    set: oceania
    points: 5
    habitats: [forest]
    cost: [invertebrate, nectar, nectar]
    nest: bowl
    egg_limit: 2
    wingspan: 42
    beak: left
    power:
      color: brown
      do:
        - copy_power: {whose: left, among: {row: forest}}

  - name: Wedge-Tailed Eagle
    scientific: Aquila audax
    set: oceania
    points: 7
    habitats: [forest, grassland, wetland]
    cost: [rodent, rodent, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 207
    beak: left
    predator: true
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - hunt: {only: {wingspan_over: 65}}
          then: [{cache: {food: [rodent]}}]

  - name: Welcome Swallow
    scientific: Hirundo neoxena
    set: oceania
    points: 1
    habitats: [grassland, wetland]
    cost: [invertebrate, invertebrate]
    nest: star
    egg_limit: 5
    wingspan: 28
    beak: right
    flocking: true
    power:
      color: white
      do:
        - tuck: {source: deck, under: {row: this}, each: true}

  - name: White-Bellied Sea-Eagle
    scientific: Haliaeetus leucogaster
    set: oceania
    points: 7
    habitats: [forest, wetland]
    cost: [fish, rodent, rodent]
    nest: platform
    egg_limit: 2
    wingspan: 200
    beak: right
    predator: true
    counts_for: [Anatomist, Cartographer, Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{cache: {food: [fish, rodent], source: feeder}}]

  - name: White-Breasted Woodswallow
    scientific: Artamus leucoryn
    set: oceania
    points: 3
    habitats: [grassland]
    cost: [invertebrate, invertebrate]
    nest: bowl
    egg_limit: 2
    wingspan: 32
    beak: left
    counts_for: [Anatomist, Photographer]
    power:
      color: white
      do:
        - lay: {each: true, onto: {row: grassland}}

  - name: White-Faced Heron
    scientific: Egretta novaehollandiae
    set: oceania
    points: 6
    habitats: [wetland]
    cost: [invertebrate, fish, rodent]
    nest: platform
    egg_limit: 4
    wingspan: 106
    beak: right
    predator: true
    counts_for: [Anatomist, Photographer]
    power:
      color: brown
      do:
        - reset_feeder: {}
          then: [{gain: {food: fish, source: feeder, all: true, may_cache: 5}}]

  - name: Willie-Wagtail
    scientific: Rhipidura leucophrys
    set: oceania
    points: 2
    habitats: [forest, grassland, wetland]
    cost: [invertebrate, wild]
    nest: bowl
    egg_limit: 5
    wingspan: 30
    beak: left
    counts_for: [Anatomist]
    power:
      color: brown
      do:
        - draw: {source: tray, only: {nest: bowl}, may_reset: true}

  - name: Wrybill
    scientific: Anarhynchus frontalis
    set: oceania
    points: 4
    habitats: [wetland]
    cost: [invertebrate, fish]
    nest: ground
    egg_limit: 2
    wingspan: 49
    beak: left
    counts_for: [Anatomist]
    power:
      color: white
      do:
        - draw_bonus: {source: discards}
