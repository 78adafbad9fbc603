# The bird cards. docs/data.md explains every key and the verbs that a power is made of.
# Card facts: the Wingsearch database, from TawnyFrogmouth's spreadsheet. Powers are this project's own notation.

- name: Asian Emerald Dove
  scientific: Chalcophaps indica
  set: asia
  points: 6
  habitats: [forest, grassland]
  cost: [seed, fruit, fruit]
  nest: platform
  egg_limit: 2
  wingspan: 44
  beak: left
  counts_for: [Cartographer, Photographer]
  power:
    color: white
    do:
      - lay: {n: 2, onto: {which: other, column: true}, each: true}

- name: Asian Koel
  scientific: Eudynamys scolopaceus
  set: asia
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit]
  nest: none
  egg_limit: 0
  wingspan: 62
  beak: right
  counts_for: [Cartographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {which: other, nest: platform}, over_limit: 3}

- name: Azure Tit
  scientific: Cyanistes cyanus
  set: asia
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: cavity
  egg_limit: 4
  wingspan: 22
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, seed, fruit]}

- name: Baya Weaver
  scientific: Ploceus philippinus
  set: asia
  points: 3
  habitats: [grassland, wetland]
  cost: [invertebrate, seed, seed]
  nest: star
  egg_limit: 3
  wingspan: 27
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 3}
        then: [{lay: {onto: this}}]

- name: Bearded Reedling
  scientific: Panurus biarmicus
  set: asia
  points: 2
  habitats: [wetland]
  cost: [invertebrate, seed]
  nest: bowl
  egg_limit: 6
  wingspan: 17
  beak: forward
  power:
    color: teal
    do:
      - lay: {n: {among: {which: other, column: true, min_eggs: 1}}, onto: this}

- name: Black Drongo
  scientific: Dicrurus macrocercus
  set: asia
  points: 3
  habitats: [grassland]
  cost: [invertebrate, wild]
  nest: bowl
  egg_limit: 3
  wingspan: 27
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - clear_tray: {wanted: {lives_in: grassland}}
        then: [{lay: {onto: this}}]

- name: Black Stork
  scientific: Ciconia nigra
  set: asia
  points: 3
  habitats: [forest, wetland]
  cost: [fish, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 155
  beak: left
  counts_for: [Photographer]
  power:
    color: teal
    do:
      - lay: {onto: beside, each: true}

- name: Black-Naped Oriole
  scientific: Oriolus chinensis
  set: asia
  points: 5
  habitats: [forest, grassland]
  cost: [invertebrate, fruit, fruit]
  nest: bowl
  egg_limit: 2
  wingspan: 50
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: teal
    do:
      - if: {all_actions: true}
        then: [{gain: {n: 1}}, {lay: {n: 1}}, {draw: {source: deck}}]

- name: Blue Rock-Thrush
  scientific: Monticola solitarius
  set: asia
  points: 0
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 4
  wingspan: 35
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - migrate: {to: left}
        then: [{draw: {n: 3}}]

- name: Brahminy Kite
  scientific: Haliastur indus
  set: asia
  points: 6
  habitats: [wetland]
  cost: [invertebrate, fish, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 125
  beak: left
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: 3, food: [fish, rodent], tries: 3}

- name: Brambling
  scientific: Fringilla montifringilla
  set: asia
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: bowl
  egg_limit: 4
  wingspan: 26
  beak: right
  flocking: true
  power:
    color: teal
    do:
      - draw: {n: 2, source: deck}
      - tuck: {n: 2}

- name: Brown Shrike
  scientific: Lanius cristatus
  set: asia
  points: 6
  habitats: [grassland]
  cost: [invertebrate, rodent]
  nest: bowl
  egg_limit: 3
  wingspan: 24
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - players: {do: [{cache: {food: [invertebrate], source: own, onto: {row: grassland}}}]}

- name: Common Green Magpie
  scientific: Cissa chinensis
  set: asia
  points: 5
  habitats: [forest]
  cost: [invertebrate, invertebrate, rodent]
  nest: bowl
  egg_limit: 3
  wingspan: 62
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, rodent], source: feeder, may_cache: 1}

- name: Common Iora
  scientific: Aegithina tiphia
  set: asia
  points: 1
  habitats: [forest, grassland]
  cost: [invertebrate]
  nest: bowl
  egg_limit: 2
  wingspan: 21
  beak: right
  power:
    color: brown
    do:
      - lay: {onto: {which: other, column: true}}

- name: Common Myna
  scientific: Acridotheres tristis
  set: asia
  points: 1
  habitats: [grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 4
  wingspan: 35
  beak: right
  power:
    color: brown
    do:
      - copy_power: {whose: left, among: {row: grassland}}

- name: Common Sandpiper
  scientific: Actitis hypoleucos
  set: asia
  points: 2
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: ground
  egg_limit: 2
  wingspan: 40
  beak: right
  power:
    color: brown
    do:
      - sift: {n: {among: {row: wetland, min_eggs: 1}}, keep: 1}

- name: Common Tailorbird
  scientific: Orthotomus sutorius
  set: asia
  points: 2
  habitats: [forest, grassland]
  cost: [invertebrate, wild]
  nest: star
  egg_limit: 2
  wingspan: 13
  beak: left
  power:
    color: yellow
    do:
      - lay_group: {}

- name: Common Teal
  scientific: Anas crecca
  set: asia
  points: 0
  habitats: [wetland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 4
  wingspan: 61
  beak: left
  flocking: true
  counts_for: [Photographer]
  power:
    color: teal
    do:
      - draw: {n: {of: eggs, among: {row: wetland}, per: 3}, source: deck}
      - tuck: {n: 2}

- name: Coppersmith Barbet
  scientific: Psilopogon haemacephalus
  set: asia
  points: 4
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 3
  wingspan: 23
  beak: right
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, fruit], source: feeder}

- name: Crested Ibis
  scientific: Nipponia nippon
  set: asia
  points: 7
  habitats: [wetland]
  cost: [invertebrate, fish, fish]
  nest: platform
  egg_limit: 2
  wingspan: 140
  beak: left
  counts_for: [Anatomist]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}
      - players: {who: others, do: [{pay: {what: any, n: 2}, then: [{draw_bonus: {n: 2}}]}]}

- name: Crested Lark
  scientific: Galerida cristata
  set: asia
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 4
  wingspan: 34
  beak: left
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - pay: {what: food, food: [seed]}
        then: [{lay: {onto: this}}]

- name: Desert Finch
  scientific: Rhodospiza obsoleta
  set: asia
  points: 6
  habitats: [grassland]
  cost: [seed, seed, seed]
  nest: bowl
  egg_limit: 4
  wingspan: 26
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - lay: {n: {among: {which: other, row: grassland}}, onto: this}

- name: Desert Wheatear
  scientific: Oenanthe deserti
  set: asia
  points: 2
  habitats: [grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 2
  wingspan: 27
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: {among: {row: grassland, min_eggs: 1}}, catch: gain}

- name: Eurasian Coot
  scientific: Fulica atra
  set: asia
  points: 4
  habitats: [wetland]
  cost: [seed]
  nest: ground
  egg_limit: 4
  wingspan: 75
  beak: right
  flocking: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - tuck: {n: 3}

- name: Eurasian Eagle-Owl
  scientific: Bubo bubo
  set: asia
  points: 4
  habitats: [forest, grassland]
  cost: [rodent, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 174
  beak: forward
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - hunt: {under: 110, tries: 3}

- name: Eurasian Hoopoe
  scientific: Upupa epops
  set: asia
  points: 7
  habitats: [grassland]
  cost: [invertebrate, invertebrate, rodent]
  nest: cavity
  egg_limit: 5
  wingspan: 46
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - steal: {food: invertebrate}

- name: Eurasian Kestrel
  scientific: Falco tinnunculus
  set: asia
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [rodent]
  nest: cavity
  egg_limit: 3
  wingspan: 68
  beak: right
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: 3, food: [rodent]}

- name: Eurasian Marsh-Harrier
  scientific: Circus aeruginosus
  set: asia
  points: 2
  habitats: [wetland]
  cost: [rodent]
  nest: platform
  egg_limit: 3
  wingspan: 130
  beak: left
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - hunt: {under: 110, tries: 3}

- name: Eurasian Treecreeper
  scientific: Certhia familiaris
  set: asia
  points: 0
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: bowl
  egg_limit: 3
  wingspan: 20
  beak: left
  counts_for: [Cartographer]
  power:
    color: teal
    do:
      - gain: {food: [invertebrate, seed], n: {of: eggs, among: {row: forest}, per: 3}, may_cache: 2}

- name: Fire-Fronted Serin
  scientific: Serinus pusillus
  set: asia
  points: 1
  habitats: [forest, grassland]
  cost: [seed, fruit]
  nest: bowl
  egg_limit: 4
  wingspan: 21
  beak: right
  counts_for: [Photographer]
  power:
    color: teal
    do:
      - lay: {n: {among: to_left}, onto: this}

- name: Forest Owlet
  scientific: Athene blewitti
  set: asia
  points: 4
  habitats: [forest]
  cost: [invertebrate, rodent]
  nest: cavity
  egg_limit: 2
  wingspan: 56
  beak: forward
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: 2, food: [invertebrate, rodent], tries: 3}

- name: Golden Pheasant
  scientific: Chrysolophus pictus
  set: asia
  points: 5
  habitats: [forest, grassland]
  cost: [wild, wild, wild]
  nest: ground
  egg_limit: 4
  wingspan: 70
  beak: right
  counts_for: [Photographer]
  power:
    color: white
    do:
      - players: {do: [{lay: {n: 2}}], you: [{lay: {n: 4}}]}

- name: Graceful Prinia
  scientific: Prinia gracilis
  set: asia
  points: 5
  habitats: [grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: star
  egg_limit: 2
  wingspan: 13
  beak: right
  power:
    color: brown
    do:
      - pay: {what: egg}
        then: [{gain: {food: [invertebrate]}}]

- name: Grandala
  scientific: Grandala coelicolor
  set: asia
  points: 5
  habitats: [grassland]
  cost: [invertebrate, fruit]
  nest: bowl
  egg_limit: 2
  wingspan: 36
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - if: {laid_on_this: true}
        then: [{tuck: {source: deck}}]

- name: Gray Wagtail
  scientific: Motacilla cinerea
  set: asia
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: bowl
  egg_limit: 4
  wingspan: 26
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: teal
    do:
      - if: {all_actions: true}
        then: [{gain: {n: 2}}]

- name: Great Cormorant
  scientific: Phalacrocorax carbo
  set: asia
  points: 6
  habitats: [wetland]
  cost: [fish, fish]
  nest: platform
  egg_limit: 2
  wingspan: 145
  beak: right
  predator: true
  power:
    color: brown
    do:
      - uncache: {food: fish}
      - roll: {dice: 2, food: [fish]}

- name: Great Hornbill
  scientific: Buceros bicornis
  set: asia
  points: 9
  habitats: [forest]
  cost: [invertebrate, fruit, fruit]
  nest: cavity
  egg_limit: 2
  wingspan: 160
  beak: right
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - players: {do: [{tuck: {under: {row: forest}}}, {cache: {food: [fruit], source: own, onto: {row: forest}}}]}

- name: Great Indian Bustard
  scientific: Ardeotis nigriceps
  set: asia
  points: 6
  habitats: [grassland]
  cost: [seed, seed, wild]
  nest: ground
  egg_limit: 1
  wingspan: 230
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - score_bonus: {food: [seed]}

- name: Great Spotted Woodpecker
  scientific: Dendrocopos major
  set: asia
  points: 6
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  nest: cavity
  egg_limit: 3
  wingspan: 41
  beak: right
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, seed], source: feeder}

- name: Greater Adjutant
  scientific: Leptoptilos dubius
  set: asia
  points: 4
  habitats: [wetland]
  cost: [fish, wild, wild]
  nest: platform
  egg_limit: 2
  wingspan: 261
  beak: right
  power:
    color: yellow
    do:
      - copy_bonus: {whose: left}

- name: Green Bee-Eater
  scientific: Merops orientalis
  set: asia
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate, invertebrate]
  nest: star
  egg_limit: 3
  wingspan: 29
  beak: right
  flocking: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - tuck: {source: tray, only: {eats: [invertebrate]}}

- name: Green Pheasant
  scientific: Phasianus colchicus versicolor
  set: asia
  points: 7
  habitats: [grassland, wetland]
  cost: [invertebrate, seed, fruit]
  nest: ground
  egg_limit: 5
  wingspan: 80
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - players: {do: [{lay: {n: 1}}]}

- name: Himalayan Monal
  scientific: Lophophorus impejanus
  set: asia
  points: 5
  habitats: [forest, grassland]
  cost: [invertebrate, seed, fruit]
  nest: ground
  egg_limit: 2
  wingspan: 33
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [seed]}}]}
      - lay: {n: 1}

- name: House Crow
  scientific: Corvus splendens
  set: asia
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [wild]
  nest: platform
  egg_limit: 3
  wingspan: 81
  beak: left
  power:
    color: teal
    do:
      - cache: {source: own, onto: {row: this}, each: true}

- name: Ibisbill
  scientific: Ibidorhyncha struthersii
  set: asia
  points: 8
  habitats: [wetland]
  cost: [invertebrate, invertebrate, fish]
  nest: ground
  egg_limit: 2
  wingspan: 74
  beak: left
  counts_for: [Anatomist]
  power:
    color: white
    do:
      - players: {do: [{draw: {source: deck}}, {gain: {food: [invertebrate]}}]}
      - draw: {source: deck}

- name: Indian Peafowl
  scientific: Pavo cristatus
  set: asia
  points: 7
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, wild]
  nest: ground
  egg_limit: 3
  wingspan: 145
  beak: left
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - players: {do: [{draw: {n: 2, source: deck}}]}
      - draw: {n: 1}

- name: Indian Vulture
  scientific: Gyps indicus
  set: asia
  points: 0
  habitats: [grassland]
  cost: []
  nest: platform
  egg_limit: 1
  wingspan: 227
  beak: left
  counts_for: [Cartographer]
  power:
    color: yellow
    do:
      - copy_bonus: {whose: right}

- name: Large-Billed Crow
  scientific: Corvus macrorhynchos
  set: asia
  points: 6
  habitats: [forest, grassland, wetland]
  cost: [seed, wild]
  nest: platform
  egg_limit: 2
  wingspan: 115
  beak: right
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - cache: {source: own, onto: any}
        then: [{tuck: {n: 1}}]

- name: Little Egret
  scientific: Egretta garzetta
  set: asia
  points: 2
  habitats: [wetland]
  cost: [invertebrate, fish, rodent]
  cost_is_choice: true
  nest: platform
  egg_limit: 3
  wingspan: 95
  beak: right
  quick_start: true
  power:
    color: brown
    do:
      - draw: {source: deck}
      - players: {who: others, do: [{draw: {source: deck, keep_if: {lives_in: wetland}}}]}

- name: Little Grebe
  scientific: Tachybaptus ruficollis
  set: asia
  points: 4
  habitats: [wetland]
  cost: [invertebrate, invertebrate, fish]
  nest: star
  egg_limit: 5
  wingspan: 42
  beak: both
  power:
    color: brown
    do:
      - sift: {n: {among: {column: true, min_eggs: 1}}, keep: 1}

- name: Little Ringed Plover
  scientific: Charadrius dubius
  set: asia
  points: 4
  habitats: [wetland]
  cost: [invertebrate]
  nest: ground
  egg_limit: 3
  wingspan: 45
  beak: right
  power:
    color: brown
    do:
      - pay: {what: card}
        then: [{lay: {onto: this}}]

- name: Mandarin Duck
  scientific: Aix galericulata
  set: asia
  points: 3
  habitats: [forest, wetland]
  cost: [invertebrate, seed]
  nest: cavity
  egg_limit: 5
  wingspan: 71
  beak: left
  flocking: true
  power:
    color: teal
    do:
      - sift: {n: 5, source: deck, keep: 1, tuck: 1, give: 1}

- name: Olive-Backed Sunbird
  scientific: Cinnyris jugularis
  set: asia
  points: 3
  habitats: [forest, grassland]
  cost: [wild]
  nest: star
  egg_limit: 2
  wingspan: 16
  beak: left
  quick_start: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - players: {do: [{roll: {dice: 1, catch: gain}}]}

- name: Oriental Bay-Owl
  scientific: Phodilus badius
  set: asia
  points: 5
  habitats: [forest]
  cost: [invertebrate, rodent]
  nest: cavity
  egg_limit: 2
  wingspan: 71
  beak: forward
  predator: true
  counts_for: [Cartographer, Photographer]
  power:
    color: teal
    do:
      - activate: {among: {which: other, predator: true}}

- name: Oriental Magpie-Robin
  scientific: Copsychus saularis
  set: asia
  points: 0
  habitats: [forest, grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 4
  wingspan: 33
  beak: left
  counts_for: [Cartographer]
  power:
    color: teal
    do:
      - gain: {food: [invertebrate, seed], n: {of: eggs, among: {row: grassland}, per: 3}, may_cache: 2}

- name: Philippine Eagle
  scientific: Pithecophaga jefferyi
  set: asia
  points: 6
  habitats: [forest]
  cost: [rodent, rodent]
  nest: platform
  egg_limit: 1
  wingspan: 193
  beak: left
  predator: true
  counts_for: [Cartographer]
  power:
    color: teal
    do:
      - gamble: {food: rodent, need: 3, rerolls: 2}
        then: [{draw_bonus: {n: 2}}]

- name: Plumbeous Redstart
  scientific: Phoenicurus fuliginosus
  set: asia
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 2
  wingspan: 21
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - draw: {source: deck}
      - players: {who: others, do: [{draw: {source: deck, keep_if: {eats: [invertebrate, seed]}}}]}

- name: Purple Heron
  scientific: Ardea purpurea
  set: asia
  points: 2
  habitats: [wetland]
  cost: [invertebrate, fish, rodent]
  cost_is_choice: true
  nest: platform
  egg_limit: 2
  wingspan: 135
  beak: left
  predator: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - roll: {dice: 2, food: [invertebrate, fish], tries: 3}

- name: Red Avadavat
  scientific: Amandava amandava
  set: asia
  points: 2
  habitats: [grassland, wetland]
  cost: [seed]
  nest: star
  egg_limit: 3
  wingspan: 13
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - give: {}
        then: [{draw: {n: 2}}]

- name: Red Junglefowl
  scientific: Gallus gallus
  set: asia
  points: 2
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 6
  wingspan: 75
  beak: left
  quick_start: true
  counts_for: [Cartographer, Photographer]
  power:
    color: brown
    do:
      - if: {eggs_under: 6}
        then: [{lay: {onto: this}}]

- name: Red-Crowned Crane
  scientific: Grus japonensis
  set: asia
  points: 5
  habitats: [wetland]
  cost: [invertebrate, seed, wild]
  nest: ground
  egg_limit: 2
  wingspan: 235
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - score_bonus: {replace: true}

- name: Red-Vented Bulbul
  scientific: Pycnonotus cafer
  set: asia
  points: 6
  habitats: [grassland]
  cost: [invertebrate, fruit, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 28
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - if: {holds: fruit}
        then: [{lay: {onto: this}}]

- name: Red-Wattled Lapwing
  scientific: Vanellus indicus
  set: asia
  points: 4
  habitats: [grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: ground
  egg_limit: 3
  wingspan: 81
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - clear_tray: {wanted: {predator: true}}
        then: [{lay: {onto: this}}]

- name: Rhinoceros Auklet
  scientific: Cerorhinca monocerata
  set: asia
  points: 5
  habitats: [wetland]
  cost: [fish]
  nest: ground
  egg_limit: 1
  wingspan: 62
  beak: right
  predator: true
  quick_start: true
  power:
    color: brown
    do:
      - roll: {dice: 2, food: [fish]}
      - players: {do: [{pay: {what: card}, then: [{gain: {food: [fish]}}]}]}

- name: Rock Pigeon
  scientific: Columba livia
  set: asia
  points: 0
  habitats: [grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: platform
  egg_limit: 4
  wingspan: 64
  beak: left
  quick_start: true
  power:
    color: brown
    do:
      - players: {do: [{lay: {n: 1}}], you: [{lay: {n: 2}}]}

- name: Rook
  scientific: Corvus frugilegus
  set: asia
  points: 1
  habitats: [grassland]
  cost: [wild]
  nest: platform
  egg_limit: 3
  wingspan: 90
  beak: left
  flocking: true
  power:
    color: brown
    do:
      - one_of: {options: [{cache: {source: own}}, {tuck: {n: 1}}]}
        then: [{tuck: {source: deck}}]

- name: Rose-Ringed Parakeet
  scientific: Psittacula krameri
  set: asia
  points: 2
  habitats: [forest, grassland]
  cost: [seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 2
  wingspan: 45
  beak: left
  counts_for: [Photographer]
  power:
    color: white
    do:
      - copy_power: {color: white, whose: neighbors}

- name: Rosy Starling
  scientific: Pastor roseus
  set: asia
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, fruit]
  nest: cavity
  egg_limit: 3
  wingspan: 35
  beak: left
  flocking: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 3}
        then: [{gain: {food: [invertebrate]}}]

- name: Ruddy Shelduck
  scientific: Tadorna ferruginea
  set: asia
  points: 3
  habitats: [wetland]
  cost: [seed, seed, wild]
  nest: cavity
  egg_limit: 4
  wingspan: 123
  beak: right
  flocking: true
  counts_for: [Photographer]
  power:
    color: teal
    do:
      - sift: {n: 5, source: deck, keep: 1, tuck: 1}

- name: Sarus Crane
  scientific: Antigone antigone
  set: asia
  points: 7
  habitats: [wetland]
  cost: [wild, wild, wild]
  nest: ground
  egg_limit: 2
  wingspan: 250
  beak: right
  power:
    color: brown
    do:
      - players: {do: [{pay: {what: egg}, then: [{draw: {source: deck}}]}]}

- name: Satyr Tragopan
  scientific: Tragopan satyra
  set: asia
  points: 5
  habitats: [forest]
  cost: [seed, fruit]
  nest: platform
  egg_limit: 2
  wingspan: 26
  beak: left
  power:
    color: brown
    do:
      - give: {}
        then: [{lay: {n: 2, onto: this}}]

- name: Scaly-Breasted Munia
  scientific: Lonchura punctulata
  set: asia
  points: 2
  habitats: [grassland, wetland]
  cost: [seed, fruit]
  nest: star
  egg_limit: 3
  wingspan: 22
  beak: left
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - one_of: {options: [{gain: {food: [seed]}}, {tuck: {source: deck}}]}

- name: Small Minivet
  scientific: Pericrocotus cinnamomeus
  set: asia
  points: 3
  habitats: [forest]
  cost: [invertebrate]
  nest: bowl
  egg_limit: 2
  wingspan: 28
  beak: right
  power:
    color: white
    do:
      - play_bird: {habitat: forest, ignore: invertebrate}

- name: Smew
  scientific: Mergellus albellus
  set: asia
  points: 4
  habitats: [forest, wetland]
  cost: [invertebrate, seed, fish]
  nest: cavity
  egg_limit: 4
  wingspan: 62
  beak: right
  flocking: true
  power:
    color: white
    do:
      - sift: {n: 4, tuck: 2, rest: keep}

- name: Spoon-Billed Sandpiper
  scientific: Calidris pygmaea
  set: asia
  points: 5
  habitats: [wetland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 35
  beak: forward
  counts_for: [Anatomist]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}
      - players: {who: others, do: [{pay: {what: any, n: 2}, then: [{draw_bonus: {n: 2}}]}]}

- name: Spotted Dove
  scientific: Streptopelia chinensis
  set: asia
  points: 0
  habitats: [forest, grassland, wetland]
  cost: [seed]
  nest: platform
  egg_limit: 3
  wingspan: 45
  beak: right
  power:
    color: brown
    do:
      - migrate: {to: right}
        then: [{draw: {n: 3}}]

- name: Sri Lanka Blue-Magpie
  scientific: Urocissa ornata
  set: asia
  points: 9
  habitats: [forest]
  cost: [invertebrate, fruit, rodent]
  nest: bowl
  egg_limit: 2
  wingspan: 74
  beak: left
  counts_for: [Cartographer, Photographer]
  power:
    color: teal
    do:
      - cache: {source: own, onto: other, each: true}

- name: Sri Lanka Frogmouth
  scientific: Batrachostomus moniliger
  set: asia
  points: 4
  habitats: [forest]
  cost: [invertebrate]
  nest: bowl
  egg_limit: 1
  wingspan: 36
  beak: forward
  predator: true
  counts_for: [Anatomist, Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: 1, food: [invertebrate]}
      - players: {do: [{pay: {what: card}, then: [{gain: {food: [invertebrate]}}]}]}

- name: Stork-Billed Kingfisher
  scientific: Pelargopsis capensis
  set: asia
  points: 6
  habitats: [wetland]
  cost: [fish, fish]
  nest: cavity
  egg_limit: 2
  wingspan: 56
  beak: right
  predator: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - roll: {dice: {among: {row: wetland}}, food: [fish], catch: either}

- name: Trumpeter Finch
  scientific: Bucanetes githagineus
  set: asia
  points: 3
  habitats: [grassland]
  cost: [seed, seed]
  nest: ground
  egg_limit: 4
  wingspan: 24
  beak: right
  power:
    color: white
    do:
      - play_bird: {habitat: grassland, ignore: seed}

- name: Twite
  scientific: Linaria flavirostris
  set: asia
  points: 2
  habitats: [grassland]
  cost: [seed, seed]
  nest: bowl
  egg_limit: 4
  wingspan: 23
  beak: left
  flocking: true
  power:
    color: teal
    do:
      - draw: {n: 2, source: deck}
      - tuck: {n: 2, must: true}

- name: Verditer Flycatcher
  scientific: Eumyias thalassinus
  set: asia
  points: 5
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 2
  wingspan: 26
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - if: {took_from_feeder: invertebrate}
        then: [{gain: {food: [fruit]}}]

- name: Violet Cuckoo
  scientific: Chrysococcyx xanthorhynchus
  set: asia
  points: 5
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: none
  egg_limit: 0
  wingspan: 27
  beak: left
  counts_for: [Photographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {which: other, wingspan_under: 30}, over_limit: 2}

- name: White-Browed Tit-Warbler
  scientific: Leptopoecile sophiae
  set: asia
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: star
  egg_limit: 3
  wingspan: 13
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - roll: {dice: {among: {row: forest, min_eggs: 1}}, catch: gain}

- name: White-Crested Laughingthrush
  scientific: Garrulax leucolophus
  set: asia
  points: 6
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  nest: bowl
  egg_limit: 4
  wingspan: 35
  beak: left
  flocking: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [invertebrate, seed, fruit], source: feeder}}]

- name: White-Headed Duck
  scientific: Oxyura leucocephala
  set: asia
  points: 4
  habitats: [wetland]
  cost: [seed, wild]
  nest: ground
  egg_limit: 3
  wingspan: 66
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 3}

- name: White-Throated Kingfisher
  scientific: Halcyon smyrnensis
  set: asia
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [fish, wild]
  nest: cavity
  egg_limit: 3
  wingspan: 42
  beak: right
  predator: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - roll: {dice: 1, food: [invertebrate, fish, rodent], tries: 3}

- name: Willow Tit
  scientific: Poecile montanus
  set: asia
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 20
  beak: right
  quick_start: true
  power:
    color: brown
    do:
      - cache: {food: [invertebrate, seed, fruit], source: feeder}

- name: Yellow Bittern
  scientific: Ixobrychus sinensis
  set: asia
  points: 0
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: platform
  egg_limit: 4
  wingspan: 49
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - draw: {source: middle}

- name: Zebra Dove
  scientific: Geopelia striata
  set: asia
  points: 4
  habitats: [grassland]
  cost: [seed]
  nest: platform
  egg_limit: 4
  wingspan: 25
  beak: right
  power:
    color: brown
    do:
      - players: {do: [{pay: {what: food, food: [seed]}, then: [{lay: {n: 1}}]}]}

- name: Acorn Woodpecker
  scientific: Melanerpes formicivorus
  set: base
  points: 5
  habitats: [forest]
  cost: [seed, seed, seed]
  nest: cavity
  egg_limit: 4
  wingspan: 46
  beak: right
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: American Avocet
  scientific: Recurvirostra americana
  set: base
  points: 6
  habitats: [wetland]
  cost: [invertebrate, invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 79
  beak: left
  counts_for: [Cartographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {which: other, nest: ground}}

- name: American Bittern
  scientific: Botaurus lentiginosus
  set: base
  points: 7
  habitats: [wetland]
  cost: [invertebrate, fish, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 107
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {who: fewest, row: wetland, do: [{draw: {n: 1}}]}

- name: American Coot
  scientific: Fulica americana
  set: base
  points: 3
  habitats: [wetland]
  cost: [seed, wild]
  nest: platform
  egg_limit: 5
  wingspan: 61
  beak: right
  flocking: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: American Crow
  scientific: Corvus brachyrhynchos
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [wild]
  nest: platform
  egg_limit: 2
  wingspan: 99
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - pay: {what: egg, among: other}
        then: [{gain: {n: 1}}]

- name: American Goldfinch
  scientific: Spinus tristis
  set: base
  points: 3
  habitats: [grassland]
  cost: [seed, seed]
  nest: bowl
  egg_limit: 3
  wingspan: 23
  beak: right
  counts_for: [Cartographer, Photographer]
  power:
    color: white
    do:
      - gain: {food: [seed], n: 3}

- name: American Kestrel
  scientific: Falco sparverius
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, rodent]
  nest: cavity
  egg_limit: 3
  wingspan: 56
  beak: left
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: American Oystercatcher
  scientific: Haematopus palliatus
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate, invertebrate]
  nest: ground
  egg_limit: 2
  wingspan: 81
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - draft: {}

- name: American Redstart
  scientific: Setophaga ruticilla
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: bowl
  egg_limit: 2
  wingspan: 20
  beak: right
  quick_start: true
  counts_for: [Cartographer, Photographer]
  power:
    color: brown
    do:
      - gain: {source: feeder}

- name: American Robin
  scientific: Turdus migratorius
  set: base
  points: 1
  habitats: [forest, grassland]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 4
  wingspan: 43
  beak: right
  flocking: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: American White Pelican
  scientific: Pelecanus erythrorhynchos
  set: base
  points: 5
  habitats: [wetland]
  cost: [fish, fish]
  nest: ground
  egg_limit: 1
  wingspan: 274
  beak: right
  flocking: true
  counts_for: [Cartographer, Photographer]
  power:
    color: brown
    do:
      - pay: {what: food, food: [fish]}
        then: [{tuck: {n: 2, source: deck}}]

- name: American Woodcock
  scientific: Scolopax minor
  set: base
  points: 9
  habitats: [forest, grassland]
  cost: [invertebrate, invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 46
  beak: left
  counts_for: [Cartographer]

- name: Anhinga
  scientific: Anhinga anhinga
  set: base
  points: 6
  habitats: [wetland]
  cost: [fish, fish]
  nest: platform
  egg_limit: 2
  wingspan: 114
  beak: left
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: Anna's Hummingbird
  scientific: Calypte anna
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [wild]
  nest: bowl
  egg_limit: 2
  wingspan: 13
  beak: left
  counts_for: [Historian]
  power:
    color: brown
    do:
      - players: {first: choice, do: [{gain: {source: feeder}}]}

- name: Ash-Throated Flycatcher
  scientific: Myiarchus cinerascens
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, invertebrate, fruit]
  nest: cavity
  egg_limit: 4
  wingspan: 30
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - lay: {onto: {nest: cavity}, each: true}

- name: Atlantic Puffin
  scientific: Fratercula arctica
  set: base
  points: 8
  habitats: [wetland]
  cost: [fish, fish, fish]
  nest: star
  egg_limit: 1
  wingspan: 53
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Baird's Sparrow
  scientific: Ammodramus bairdii
  set: base
  points: 3
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 23
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - lay: {n: 1}

- name: Bald Eagle
  scientific: Haliaeetus leucocephalus
  set: base
  points: 9
  habitats: [wetland]
  cost: [fish, fish, rodent]
  nest: platform
  egg_limit: 1
  wingspan: 203
  beak: left
  power:
    color: white
    do:
      - gain: {food: [fish], source: feeder, all: true}

- name: Baltimore Oriole
  scientific: Icterus galbula
  set: base
  points: 9
  habitats: [forest]
  cost: [invertebrate, fruit, fruit]
  nest: star
  egg_limit: 2
  wingspan: 30
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [fruit]}}]}

- name: Barn Owl
  scientific: Tyto alba
  set: base
  points: 5
  habitats: [forest, grassland, wetland]
  cost: [rodent, rodent]
  nest: cavity
  egg_limit: 4
  wingspan: 107
  beak: forward
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Barn Swallow
  scientific: Hirundo rustica
  set: base
  points: 1
  habitats: [grassland, wetland]
  cost: [invertebrate]
  nest: star
  egg_limit: 3
  wingspan: 38
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: Barred Owl
  scientific: Strix varia
  set: base
  points: 3
  habitats: [forest]
  cost: [rodent]
  nest: cavity
  egg_limit: 2
  wingspan: 107
  beak: forward
  predator: true
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Barrow's Goldeneye
  scientific: Bucephala islandica
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate, seed, fish]
  nest: cavity
  egg_limit: 4
  wingspan: 71
  beak: left
  counts_for: [Anatomist, Historian, Photographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {which: other, nest: cavity}}

- name: Bell's Vireo
  scientific: Vireo bellii
  set: base
  points: 4
  habitats: [forest, grassland]
  cost: [invertebrate, invertebrate]
  nest: star
  egg_limit: 2
  wingspan: 18
  beak: right
  counts_for: [Historian]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Belted Kingfisher
  scientific: Megaceryle alcyon
  set: base
  points: 4
  habitats: [wetland]
  cost: [fish, wild]
  nest: star
  egg_limit: 4
  wingspan: 53
  beak: left
  power:
    color: pink
    trigger: plays_wetland
    do:
      - gain: {food: [fish]}

- name: Bewick's Wren
  scientific: Thryomanes bewickii
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate, seed]
  nest: cavity
  egg_limit: 3
  wingspan: 18
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Black Skimmer
  scientific: Rynchops niger
  set: base
  points: 6
  habitats: [wetland]
  cost: [fish, fish]
  nest: ground
  egg_limit: 2
  wingspan: 112
  beak: left
  predator: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: Black Tern
  scientific: Chlidonias niger
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: star
  egg_limit: 2
  wingspan: 61
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - draw: {n: 1}
        then: [{discard_later: {}}]

- name: Black Vulture
  scientific: Coragyps atratus
  set: base
  points: 2
  habitats: [forest]
  cost: []
  nest: cavity
  egg_limit: 1
  wingspan: 150
  beak: right
  counts_for: [Photographer]
  power:
    color: pink
    trigger: predator_succeeds
    do:
      - gain: {source: feeder}

- name: Black-Bellied Whistling-Duck
  scientific: Dendrocygna autumnalis
  set: base
  points: 2
  habitats: [wetland]
  cost: [seed, seed]
  nest: cavity
  egg_limit: 5
  wingspan: 76
  beak: right
  flocking: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - pay: {what: food, food: [seed]}
        then: [{tuck: {n: 2, source: deck}}]

- name: Black-Billed Magpie
  scientific: Pica hudsonia
  set: base
  points: 3
  habitats: [grassland]
  cost: [wild, wild]
  nest: star
  egg_limit: 3
  wingspan: 64
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: pink
    trigger: predator_succeeds
    do:
      - gain: {source: feeder}

- name: Black-Chinned Hummingbird
  scientific: Archilochus alexandri
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [wild]
  nest: bowl
  egg_limit: 2
  wingspan: 8
  beak: right
  quick_start: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [fruit]}}]}

- name: Black-Crowned Night-Heron
  scientific: Nycticorax nycticorax
  set: base
  points: 9
  habitats: [wetland]
  cost: [invertebrate, fish, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 112
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - pay: {what: egg, among: other}
        then: [{gain: {n: 1}}]

- name: Black-Necked Stilt
  scientific: Himantopus mexicanus
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, invertebrate]
  nest: ground
  egg_limit: 2
  wingspan: 74
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - draw: {n: 2}

- name: Blue Grosbeak
  scientific: Passerina caerulea
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, seed]
  nest: bowl
  egg_limit: 3
  wingspan: 28
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Blue Jay
  scientific: Cyanocitta cristata
  set: base
  points: 3
  habitats: [forest]
  cost: [seed, wild]
  nest: bowl
  egg_limit: 2
  wingspan: 41
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: Blue-Gray Gnatcatcher
  scientific: Polioptila caerulea
  set: base
  points: 1
  habitats: [forest]
  cost: [invertebrate]
  nest: bowl
  egg_limit: 3
  wingspan: 15
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate]}

- name: Blue-Winged Warbler
  scientific: Vermivora cyanoptera
  set: base
  points: 8
  habitats: [forest, grassland]
  cost: [invertebrate, invertebrate]
  nest: bowl
  egg_limit: 2
  wingspan: 20
  beak: right
  counts_for: [Anatomist, Photographer]

- name: Bobolink
  scientific: Dolichonyx oryzivorus
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 3
  wingspan: 30
  beak: right
  power:
    color: white
    do:
      - lay: {onto: {nest: ground}, each: true}

- name: Brant
  scientific: Branta bernicla
  set: base
  points: 3
  habitats: [wetland]
  cost: [seed, wild]
  nest: ground
  egg_limit: 2
  wingspan: 114
  beak: right
  quick_start: true
  power:
    color: white
    do:
      - draw: {n: 3, source: tray}

- name: Brewer's Blackbird
  scientific: Euphagus cyanocephalus
  set: base
  points: 3
  habitats: [grassland]
  cost: [seed, wild]
  nest: bowl
  egg_limit: 3
  wingspan: 41
  beak: left
  flocking: true
  counts_for: [Historian, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: Broad-Winged Hawk
  scientific: Buteo platypterus
  set: base
  points: 4
  habitats: [forest]
  cost: [rodent]
  nest: platform
  egg_limit: 2
  wingspan: 85
  beak: right
  predator: true
  quick_start: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Bronzed Cowbird
  scientific: Molothrus aeneus
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: none
  egg_limit: 0
  wingspan: 36
  beak: right
  counts_for: [Photographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {nest: bowl}}

- name: Brown Pelican
  scientific: Pelecanus occidentalis
  set: base
  points: 4
  habitats: [wetland]
  cost: [fish, fish]
  nest: platform
  egg_limit: 2
  wingspan: 201
  beak: right
  counts_for: [Photographer]
  power:
    color: white
    do:
      - gain: {food: [fish], n: 3}

- name: Brown-Headed Cowbird
  scientific: Molothrus ater
  set: base
  points: 3
  habitats: [grassland]
  cost: [seed]
  nest: none
  egg_limit: 0
  wingspan: 30
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {nest: bowl}}

- name: Burrowing Owl
  scientific: Athene cunicularia
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, rodent]
  nest: star
  egg_limit: 4
  wingspan: 53
  beak: forward
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Bushtit
  scientific: Psaltriparus minimus
  set: base
  points: 2
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed]
  nest: star
  egg_limit: 5
  wingspan: 15
  beak: left
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: California Condor
  scientific: Gymnogyps californianus
  set: base
  points: 1
  habitats: [forest, grassland, wetland]
  cost: []
  nest: ground
  egg_limit: 1
  wingspan: 277
  beak: forward
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: California Quail
  scientific: Callipepla californica
  set: base
  points: 3
  habitats: [forest, grassland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 6
  wingspan: 36
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - lay: {onto: this}

- name: Canada Goose
  scientific: Branta canadensis
  set: base
  points: 3
  habitats: [grassland, wetland]
  cost: [seed, seed]
  nest: ground
  egg_limit: 3
  wingspan: 132
  beak: right
  flocking: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - pay: {what: food, food: [seed]}
        then: [{tuck: {n: 2, source: deck}}]

- name: Canvasback
  scientific: Aythya valisineria
  set: base
  points: 4
  habitats: [wetland]
  cost: [seed, wild]
  nest: star
  egg_limit: 4
  wingspan: 82
  beak: right
  quick_start: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - players: {do: [{draw: {source: deck}}]}

- name: Carolina Chickadee
  scientific: Poecile carolinensis
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 20
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - cache: {food: [seed]}

- name: Carolina Wren
  scientific: Thryothorus ludovicianus
  set: base
  points: 1
  habitats: [forest]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 5
  wingspan: 20
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - draw: {n: 2}

- name: Cassin's Finch
  scientific: Haemorhous cassinii
  set: base
  points: 4
  habitats: [forest]
  cost: [seed, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 30
  beak: right
  counts_for: [Historian]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Cassin's Sparrow
  scientific: Peucaea cassinii
  set: base
  points: 3
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 20
  beak: left
  counts_for: [Historian]
  power:
    color: brown
    do:
      - lay: {n: 1}

- name: Cedar Waxwing
  scientific: Bombycilla cedrorum
  set: base
  points: 3
  habitats: [forest, grassland]
  cost: [fruit, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 25
  beak: right
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [fruit]}}]

- name: Cerulean Warbler
  scientific: Setophaga cerulea
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: bowl
  egg_limit: 2
  wingspan: 20
  beak: left
  counts_for: [Photographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Chestnut-Collared Longspur
  scientific: Calcarius ornatus
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 4
  wingspan: 25
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Chihuahuan Raven
  scientific: Corvus cryptoleucus
  set: base
  points: 4
  habitats: [grassland]
  cost: [rodent, wild, wild]
  nest: platform
  egg_limit: 3
  wingspan: 112
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - pay: {what: egg, among: other}
        then: [{gain: {n: 2}}]

- name: Chimney Swift
  scientific: Chaetura pelagica
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: star
  egg_limit: 2
  wingspan: 36
  beak: left
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Chipping Sparrow
  scientific: Spizella passerina
  set: base
  points: 1
  habitats: [forest, grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: bowl
  egg_limit: 3
  wingspan: 23
  beak: right
  power:
    color: brown
    do:
      - lay: {n: 1}

- name: Clark's Grebe
  scientific: Aechmophorus clarkii
  set: base
  points: 5
  habitats: [wetland]
  cost: [fish]
  nest: star
  egg_limit: 2
  wingspan: 61
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - draw: {n: 1}
        then: [{discard_later: {}}]

- name: Clark's Nutcracker
  scientific: Nucifraga columbiana
  set: base
  points: 5
  habitats: [forest]
  cost: [seed, seed, wild]
  nest: platform
  egg_limit: 2
  wingspan: 61
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: Common Grackle
  scientific: Quiscalus quiscula
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [seed, wild]
  nest: bowl
  egg_limit: 3
  wingspan: 43
  beak: left
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: Common Loon
  scientific: Gavia immer
  set: base
  points: 6
  habitats: [wetland]
  cost: [fish, wild]
  nest: ground
  egg_limit: 1
  wingspan: 117
  beak: both
  power:
    color: brown
    do:
      - players: {who: fewest, row: wetland, do: [{draw: {n: 1}}]}

- name: Common Merganser
  scientific: Mergus merganser
  set: base
  points: 5
  habitats: [wetland]
  cost: [fish, wild]
  nest: cavity
  egg_limit: 4
  wingspan: 86
  beak: right
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: Common Nighthawk
  scientific: Chordeiles minor
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: ground
  egg_limit: 2
  wingspan: 56
  beak: right
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Common Raven
  scientific: Corvus corax
  set: base
  points: 5
  habitats: [forest, grassland, wetland]
  cost: [rodent, wild, wild]
  nest: platform
  egg_limit: 2
  wingspan: 135
  beak: left
  power:
    color: brown
    do:
      - pay: {what: egg, among: other}
        then: [{gain: {n: 2}}]

- name: Common Yellowthroat
  scientific: Geothlypis trichas
  set: base
  points: 1
  habitats: [wetland]
  cost: [invertebrate]
  nest: bowl
  egg_limit: 4
  wingspan: 18
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - draw: {n: 2}
        then: [{discard_later: {}}]

- name: Cooper's Hawk
  scientific: Accipiter cooperii
  set: base
  points: 3
  habitats: [forest]
  cost: [rodent]
  nest: platform
  egg_limit: 2
  wingspan: 79
  beak: left
  predator: true
  counts_for: [Historian]
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Dark-Eyed Junco
  scientific: Junco hyemalis
  set: base
  points: 3
  habitats: [forest, grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 3
  wingspan: 23
  beak: left
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [seed]}}]

- name: Dickcissel
  scientific: Spiza americana
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 3
  wingspan: 25
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: Double-Crested Cormorant
  scientific: Phalacrocorax auritus
  set: base
  points: 3
  habitats: [wetland]
  cost: [fish, wild]
  nest: platform
  egg_limit: 3
  wingspan: 132
  beak: right
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - pay: {what: food, food: [fish]}
        then: [{tuck: {n: 2, source: deck}}]

- name: Downy Woodpecker
  scientific: Picoides pubescens
  set: base
  points: 3
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 2
  wingspan: 30
  beak: left
  power:
    color: white
    do:
      - play_bird: {habitat: forest}

- name: Eastern Bluebird
  scientific: Sialia sialis
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 5
  wingspan: 33
  beak: right
  counts_for: [Cartographer, Photographer]
  power:
    color: white
    do:
      - play_bird: {habitat: grassland}

- name: Eastern Kingbird
  scientific: Tyrannus tyrannus
  set: base
  points: 2
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 2
  wingspan: 38
  beak: right
  counts_for: [Cartographer]
  power:
    color: pink
    trigger: plays_forest
    do:
      - gain: {food: [invertebrate]}

- name: Eastern Phoebe
  scientific: Sayornis phoebe
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: star
  egg_limit: 4
  wingspan: 28
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [invertebrate]}}]}

- name: Eastern Screech-Owl
  scientific: Megascops asio
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, rodent]
  cost_is_choice: true
  nest: cavity
  egg_limit: 2
  wingspan: 51
  beak: forward
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Ferruginous Hawk
  scientific: Buteo regalis
  set: base
  points: 6
  habitats: [grassland]
  cost: [rodent, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 142
  beak: right
  predator: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Fish Crow
  scientific: Corvus ossifragus
  set: base
  points: 6
  habitats: [forest, grassland, wetland]
  cost: [fish, wild]
  nest: platform
  egg_limit: 2
  wingspan: 91
  beak: right
  power:
    color: brown
    do:
      - pay: {what: egg, among: other}
        then: [{gain: {n: 1}}]

- name: Forster's Tern
  scientific: Sterna forsteri
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: star
  egg_limit: 2
  wingspan: 79
  beak: left
  counts_for: [Historian]
  power:
    color: brown
    do:
      - draw: {n: 1}
        then: [{discard_later: {}}]

- name: Franklin's Gull
  scientific: Leucophaeus pipixcan
  set: base
  points: 3
  habitats: [grassland, wetland]
  cost: [fish, wild]
  nest: star
  egg_limit: 2
  wingspan: 91
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - pay: {what: egg}
        then: [{draw: {n: 2}}]

- name: Golden Eagle
  scientific: Aquila chrysaetos
  set: base
  points: 8
  habitats: [grassland, wetland]
  cost: [rodent, rodent, rodent]
  nest: platform
  egg_limit: 1
  wingspan: 201
  beak: right
  predator: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - hunt: {under: 100}

- name: Grasshopper Sparrow
  scientific: Ammodramus savannarum
  set: base
  points: 2
  habitats: [grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 2
  wingspan: 20
  beak: left
  power:
    color: brown
    do:
      - lay: {n: 1}

- name: Gray Catbird
  scientific: Dumetella carolinensis
  set: base
  points: 5
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 28
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - repeat_power: {among: {which: other, row: this}}

- name: Great Blue Heron
  scientific: Ardea herodias
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate, fish]
  nest: platform
  egg_limit: 2
  wingspan: 183
  beak: right
  counts_for: [Photographer]
  power:
    color: white
    do:
      - play_bird: {habitat: wetland}

- name: Great Crested Flycatcher
  scientific: Myiarchus crinitus
  set: base
  points: 5
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 3
  wingspan: 33
  beak: right
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate], source: feeder}

- name: Great Egret
  scientific: Ardea alba
  set: base
  points: 7
  habitats: [wetland]
  cost: [fish, fish, rodent]
  nest: platform
  egg_limit: 3
  wingspan: 130
  beak: right
  power:
    color: white
    do:
      - play_bird: {habitat: wetland}

- name: Great Horned Owl
  scientific: Bubo virginianus
  set: base
  points: 8
  habitats: [forest]
  cost: [rodent, rodent, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 112
  beak: forward
  predator: true
  power:
    color: brown
    do:
      - hunt: {under: 100}

- name: Greater Prairie-Chicken
  scientific: Tympanuchus cupido
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 4
  wingspan: 71
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Greater Roadrunner
  scientific: Geococcyx californianus
  set: base
  points: 7
  habitats: [grassland]
  cost: [invertebrate, rodent, wild]
  nest: platform
  egg_limit: 2
  wingspan: 56
  beak: left
  predator: true
  power:
    color: brown
    do:
      - hunt: {under: 50}

- name: Green Heron
  scientific: Butorides virescens
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: platform
  egg_limit: 3
  wingspan: 66
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - swap: {}

- name: Hermit Thrush
  scientific: Catharus guttatus
  set: base
  points: 7
  habitats: [forest]
  cost: [invertebrate, fruit, fruit]
  nest: star
  egg_limit: 2
  wingspan: 30
  beak: right
  power:
    color: brown
    do:
      - players: {who: fewest, row: forest, first: choice, do: [{gain: {source: feeder}}]}

- name: Hooded Merganser
  scientific: Lophodytes cucullatus
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate, fish]
  nest: cavity
  egg_limit: 4
  wingspan: 61
  beak: left
  power:
    color: brown
    do:
      - repeat_power: {among: {which: other, row: this, predator: true}}

- name: Hooded Warbler
  scientific: Setophaga citrina
  set: base
  points: 7
  habitats: [forest]
  cost: [invertebrate, invertebrate]
  nest: bowl
  egg_limit: 3
  wingspan: 18
  beak: right

- name: Horned Lark
  scientific: Eremophila alpestris
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 4
  wingspan: 30
  beak: forward
  flocking: true
  power:
    color: pink
    trigger: plays_grassland
    do:
      - tuck: {n: 1}

- name: House Finch
  scientific: Haemorhous mexicanus
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [seed, fruit]
  nest: bowl
  egg_limit: 6
  wingspan: 25
  beak: left
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: House Wren
  scientific: Troglodytes aedon
  set: base
  points: 1
  habitats: [forest, grassland]
  cost: [invertebrate]
  nest: cavity
  egg_limit: 5
  wingspan: 15
  beak: right
  power:
    color: white
    do:
      - play_bird: {habitat: this}

- name: Inca Dove
  scientific: Columbina inca
  set: base
  points: 2
  habitats: [grassland]
  cost: [seed, seed]
  nest: platform
  egg_limit: 4
  wingspan: 28
  beak: left
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - lay: {onto: {nest: platform}, each: true}

- name: Indigo Bunting
  scientific: Passerina cyanea
  set: base
  points: 5
  habitats: [forest, grassland]
  cost: [invertebrate, seed, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 20
  beak: left
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, fruit], source: feeder}

- name: Juniper Titmouse
  scientific: Baeolophus ridgwayi
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: cavity
  egg_limit: 3
  wingspan: 23
  beak: left
  power:
    color: brown
    do:
      - cache: {food: [seed]}

- name: Killdeer
  scientific: Charadrius vociferus
  set: base
  points: 1
  habitats: [grassland, wetland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 3
  wingspan: 46
  beak: left
  power:
    color: brown
    do:
      - pay: {what: egg}
        then: [{draw: {n: 2}}]

- name: King Rail
  scientific: Rallus elegans
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish, wild]
  nest: platform
  egg_limit: 6
  wingspan: 51
  beak: left
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Lazuli Bunting
  scientific: Passerina amoena
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, seed, fruit]
  nest: bowl
  egg_limit: 4
  wingspan: 23
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - players: {do: [{lay: {onto: {nest: bowl}}}], you: [{lay: {n: 2, onto: {nest: bowl}, spread: true}}]}

- name: Lincoln's Sparrow
  scientific: Melospiza lincolnii
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 2
  wingspan: 20
  beak: right
  counts_for: [Historian]
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Loggerhead Shrike
  scientific: Lanius ludovicianus
  set: base
  points: 3
  habitats: [grassland, wetland]
  cost: [invertebrate, rodent]
  nest: bowl
  egg_limit: 4
  wingspan: 30
  beak: left
  counts_for: [Anatomist]
  power:
    color: pink
    trigger: gains_rodent
    do:
      - cache: {food: [rodent]}

- name: Mallard
  scientific: Anas platyrhynchos
  set: base
  points: 0
  habitats: [wetland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 4
  wingspan: 89
  beak: right
  power:
    color: brown
    do:
      - draw: {n: 1}

- name: Mississippi Kite
  scientific: Ictinia mississippiensis
  set: base
  points: 4
  habitats: [forest, grassland]
  cost: [invertebrate, rodent]
  cost_is_choice: true
  nest: platform
  egg_limit: 1
  wingspan: 79
  beak: left
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [rodent]}

- name: Mountain Bluebird
  scientific: Sialia currucoides
  set: base
  points: 4
  habitats: [grassland]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 5
  wingspan: 36
  beak: right
  counts_for: [Cartographer, Photographer]
  power:
    color: white
    do:
      - play_bird: {habitat: grassland}

- name: Mountain Chickadee
  scientific: Poecile gambeli
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 23
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - cache: {food: [seed]}

- name: Mourning Dove
  scientific: Zenaida macroura
  set: base
  points: 0
  habitats: [forest, grassland, wetland]
  cost: [seed]
  nest: platform
  egg_limit: 5
  wingspan: 46
  beak: right
  power:
    color: brown
    do:
      - lay: {onto: this}

- name: Northern Bobwhite
  scientific: Colinus virginianus
  set: base
  points: 5
  habitats: [grassland]
  cost: [seed, seed, seed]
  nest: ground
  egg_limit: 6
  wingspan: 33
  beak: left
  counts_for: [Cartographer, Photographer]
  power:
    color: brown
    do:
      - lay: {onto: this}

- name: Northern Cardinal
  scientific: Cardinalis cardinalis
  set: base
  points: 3
  habitats: [forest]
  cost: [seed, fruit]
  nest: bowl
  egg_limit: 5
  wingspan: 30
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - gain: {food: [fruit]}

- name: Northern Flicker
  scientific: Colaptes auratus
  set: base
  points: 2
  habitats: [forest, grassland]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 4
  wingspan: 51
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - gain: {food: [invertebrate], source: feeder, all: true}

- name: Northern Harrier
  scientific: Circus hudsonius
  set: base
  points: 3
  habitats: [grassland, wetland]
  cost: [rodent]
  nest: platform
  egg_limit: 2
  wingspan: 109
  beak: right
  predator: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Northern Mockingbird
  scientific: Mimus polyglottos
  set: base
  points: 2
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit]
  nest: bowl
  egg_limit: 4
  wingspan: 36
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - repeat_power: {among: {which: other, row: this}}

- name: Northern Shoveler
  scientific: Spatula clypeata
  set: base
  points: 7
  habitats: [wetland]
  cost: [invertebrate, seed, seed]
  nest: ground
  egg_limit: 4
  wingspan: 76
  beak: left
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {do: [{draw: {source: deck}}]}

- name: Osprey
  scientific: Pandion haliaetus
  set: base
  points: 5
  habitats: [wetland]
  cost: [fish]
  nest: platform
  egg_limit: 2
  wingspan: 160
  beak: left
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [fish]}}]}

- name: Painted Bunting
  scientific: Passerina ciris
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, seed, seed]
  nest: bowl
  egg_limit: 4
  wingspan: 23
  beak: right
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Painted Whitestart
  scientific: Myioborus pictus
  set: base
  points: 1
  habitats: [forest]
  cost: [invertebrate]
  nest: ground
  egg_limit: 3
  wingspan: 22
  beak: right
  quick_start: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate]}

- name: Peregrine Falcon
  scientific: Falco peregrinus
  set: base
  points: 5
  habitats: [grassland, wetland]
  cost: [rodent, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 104
  beak: left
  predator: true
  power:
    color: brown
    do:
      - hunt: {under: 100}

- name: Pied-Billed Grebe
  scientific: Podilymbus podiceps
  set: base
  points: 0
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: platform
  egg_limit: 4
  wingspan: 41
  beak: left
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - draw: {n: 2}
        then: [{discard_later: {}}]

- name: Pileated Woodpecker
  scientific: Dryocopus pileatus
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 2
  wingspan: 74
  beak: right
  power:
    color: brown
    do:
      - players: {do: [{lay: {onto: {nest: cavity}}}], you: [{lay: {n: 2, onto: {nest: cavity}, spread: true}}]}

- name: Pine Siskin
  scientific: Spinus pinus
  set: base
  points: 3
  habitats: [forest]
  cost: [seed, seed]
  nest: bowl
  egg_limit: 2
  wingspan: 23
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [seed]}}]

- name: Prothonotary Warbler
  scientific: Protonotaria citrea
  set: base
  points: 8
  habitats: [forest, wetland]
  cost: [invertebrate, invertebrate, seed]
  nest: cavity
  egg_limit: 4
  wingspan: 23
  beak: left

- name: Purple Gallinule
  scientific: Porphyrio martinicus
  set: base
  points: 7
  habitats: [wetland]
  cost: [seed, fruit, wild]
  nest: platform
  egg_limit: 4
  wingspan: 56
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - players: {do: [{draw: {source: deck}}]}

- name: Purple Martin
  scientific: Progne subis
  set: base
  points: 2
  habitats: [grassland, wetland]
  cost: [invertebrate]
  nest: cavity
  egg_limit: 3
  wingspan: 46
  beak: right
  flocking: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: Pygmy Nuthatch
  scientific: Sitta pygmaea
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  nest: cavity
  egg_limit: 4
  wingspan: 20
  beak: right
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [invertebrate, seed]}}]

- name: Red Crossbill
  scientific: Loxia curvirostra
  set: base
  points: 6
  habitats: [forest]
  cost: [seed, seed]
  nest: bowl
  egg_limit: 2
  wingspan: 28
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [seed]}}]}

- name: Red-Bellied Woodpecker
  scientific: Melanerpes carolinus
  set: base
  points: 1
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 41
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: Red-Breasted Merganser
  scientific: Mergus serrator
  set: base
  points: 3
  habitats: [wetland]
  cost: [invertebrate, fish]
  nest: ground
  egg_limit: 4
  wingspan: 78
  beak: right
  quick_start: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - draw: {n: 2}
        then: [{discard_later: {}}]

- name: Red-Breasted Nuthatch
  scientific: Sitta canadensis
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 23
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - cache: {food: [seed]}

- name: Red-Cockaded Woodpecker
  scientific: Picoides borealis
  set: base
  points: 4
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 2
  wingspan: 36
  beak: right
  counts_for: [Photographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Red-Eyed Vireo
  scientific: Vireo olivaceus
  set: base
  points: 3
  habitats: [forest]
  cost: [invertebrate, fruit]
  cost_is_choice: true
  nest: star
  egg_limit: 2
  wingspan: 25
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - play_bird: {habitat: forest}

- name: Red-Headed Woodpecker
  scientific: Melanerpes erythrocephalus
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, wild]
  nest: cavity
  egg_limit: 3
  wingspan: 43
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: Red-Shouldered Hawk
  scientific: Buteo lineatus
  set: base
  points: 3
  habitats: [forest]
  cost: [rodent]
  nest: platform
  egg_limit: 2
  wingspan: 102
  beak: right
  predator: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Red-Tailed Hawk
  scientific: Buteo jamaicensis
  set: base
  points: 5
  habitats: [forest, grassland, wetland]
  cost: [rodent, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 124
  beak: right
  predator: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Red-Winged Blackbird
  scientific: Agelaius phoeniceus
  set: base
  points: 2
  habitats: [grassland, wetland]
  cost: [seed]
  nest: bowl
  egg_limit: 3
  wingspan: 33
  beak: left
  flocking: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: Ring-Billed Gull
  scientific: Larus delawarensis
  set: base
  points: 4
  habitats: [wetland]
  cost: [wild, wild]
  nest: ground
  egg_limit: 2
  wingspan: 122
  beak: right
  flocking: true
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: Rose-Breasted Grosbeak
  scientific: Pheucticus ludovicianus
  set: base
  points: 6
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 33
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - gain: {food: [seed, fruit], source: feeder}

- name: Roseate Spoonbill
  scientific: Platalea ajaja
  set: base
  points: 6
  habitats: [wetland]
  cost: [invertebrate, seed, fish]
  nest: platform
  egg_limit: 2
  wingspan: 127
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Ruby-Crowned Kinglet
  scientific: Regulus calendula
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 3
  wingspan: 20
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: white
    do:
      - play_bird: {habitat: forest}

- name: Ruby-Throated Hummingbird
  scientific: Archilochus colubris
  set: base
  points: 4
  habitats: [forest, grassland, wetland]
  cost: [wild]
  nest: bowl
  egg_limit: 2
  wingspan: 10
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - players: {first: choice, do: [{gain: {source: feeder}}]}

- name: Ruddy Duck
  scientific: Oxyura jamaicensis
  set: base
  points: 0
  habitats: [wetland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: platform
  egg_limit: 5
  wingspan: 48
  beak: right
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - draw: {n: 2}
        then: [{discard_later: {}}]

- name: Sandhill Crane
  scientific: Antigone canadensis
  set: base
  points: 5
  habitats: [grassland, wetland]
  cost: [seed, seed, wild]
  nest: ground
  egg_limit: 1
  wingspan: 196
  beak: left
  flocking: true
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - pay: {what: food, food: [seed]}
        then: [{tuck: {n: 2, source: deck}}]

- name: Savannah Sparrow
  scientific: Passerculus sandwichensis
  set: base
  points: 2
  habitats: [grassland]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: ground
  egg_limit: 3
  wingspan: 18
  beak: right
  counts_for: [Cartographer]
  power:
    color: white
    do:
      - play_bird: {habitat: grassland}

- name: Say's Phoebe
  scientific: Sayornis saya
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, invertebrate, invertebrate]
  nest: bowl
  egg_limit: 3
  wingspan: 33
  beak: right
  counts_for: [Historian]
  power:
    color: white
    do:
      - lay: {onto: {nest: bowl}, each: true}

- name: Scaled Quail
  scientific: Callipepla squamata
  set: base
  points: 0
  habitats: [grassland]
  cost: [seed]
  nest: ground
  egg_limit: 6
  wingspan: 36
  beak: right
  quick_start: true
  power:
    color: brown
    do:
      - lay: {onto: this}

- name: Scissor-Tailed Flycatcher
  scientific: Tyrannus forficatus
  set: base
  points: 8
  habitats: [grassland]
  cost: [invertebrate, invertebrate, fruit]
  nest: bowl
  egg_limit: 2
  wingspan: 38
  beak: right
  counts_for: [Anatomist]
  power:
    color: brown
    do:
      - players: {do: [{gain: {food: [invertebrate]}}]}

- name: Snowy Egret
  scientific: Egretta thula
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: platform
  egg_limit: 2
  wingspan: 104
  beak: left
  predator: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: Song Sparrow
  scientific: Melospiza melodia
  set: base
  points: 0
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 5
  wingspan: 20
  beak: right
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Spotted Owl
  scientific: Strix occidentalis
  set: base
  points: 5
  habitats: [forest]
  cost: [rodent, rodent]
  nest: cavity
  egg_limit: 1
  wingspan: 102
  beak: forward
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Spotted Sandpiper
  scientific: Actitis macularius
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate]
  nest: ground
  egg_limit: 2
  wingspan: 38
  beak: right
  power:
    color: brown
    do:
      - players: {do: [{draw: {source: deck}}]}

- name: Spotted Towhee
  scientific: Pipilo maculatus
  set: base
  points: 0
  habitats: [forest, grassland]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: ground
  egg_limit: 4
  wingspan: 28
  beak: right
  power:
    color: brown
    do:
      - gain: {food: [seed]}

- name: Sprague's Pipit
  scientific: Anthus spragueii
  set: base
  points: 3
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 3
  wingspan: 25
  beak: left
  counts_for: [Historian]
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Steller's Jay
  scientific: Cyanocitta stelleri
  set: base
  points: 5
  habitats: [forest]
  cost: [seed, seed, wild]
  nest: bowl
  egg_limit: 2
  wingspan: 48
  beak: left
  counts_for: [Historian]
  power:
    color: brown
    do:
      - gain: {food: [seed], source: feeder, may_cache: 1}

- name: Swainson's Hawk
  scientific: Buteo swainsoni
  set: base
  points: 5
  habitats: [grassland]
  cost: [invertebrate, rodent]
  nest: platform
  egg_limit: 2
  wingspan: 130
  beak: right
  predator: true
  counts_for: [Historian]
  power:
    color: brown
    do:
      - hunt: {under: 75}

- name: Tree Swallow
  scientific: Tachycineta bicolor
  set: base
  points: 3
  habitats: [wetland]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 4
  wingspan: 38
  beak: left
  flocking: true
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: Trumpeter Swan
  scientific: Cygnus buccinator
  set: base
  points: 9
  habitats: [wetland]
  cost: [seed, seed, wild]
  nest: ground
  egg_limit: 2
  wingspan: 203
  beak: right

- name: Tufted Titmouse
  scientific: Baeolophus bicolor
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 25
  beak: left
  counts_for: [Anatomist]
  power:
    color: white
    do:
      - play_bird: {habitat: forest}

- name: Turkey Vulture
  scientific: Cathartes aura
  set: base
  points: 1
  habitats: [forest, grassland, wetland]
  cost: []
  nest: cavity
  egg_limit: 1
  wingspan: 170
  beak: right
  power:
    color: pink
    trigger: predator_succeeds
    do:
      - gain: {source: feeder}

- name: Vaux's Swift
  scientific: Chaetura vauxi
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate]
  nest: cavity
  egg_limit: 3
  wingspan: 31
  beak: right
  flocking: true
  quick_start: true
  counts_for: [Historian]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{gain: {food: [invertebrate]}}]

- name: Violet-Green Swallow
  scientific: Tachycineta thalassina
  set: base
  points: 3
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, invertebrate]
  nest: cavity
  egg_limit: 3
  wingspan: 36
  beak: right
  flocking: true
  counts_for: [Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]

- name: Western Meadowlark
  scientific: Sturnella neglecta
  set: base
  points: 2
  habitats: [grassland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 4
  wingspan: 38
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - players: {do: [{lay: {onto: {nest: ground}}}], you: [{lay: {n: 2, onto: {nest: ground}, spread: true}}]}

- name: Western Tanager
  scientific: Piranga ludoviciana
  set: base
  points: 6
  habitats: [forest]
  cost: [invertebrate, invertebrate, fruit]
  nest: bowl
  egg_limit: 2
  wingspan: 30
  beak: right
  counts_for: [Cartographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate, fruit], source: feeder}

- name: White-Breasted Nuthatch
  scientific: Sitta carolinensis
  set: base
  points: 2
  habitats: [forest]
  cost: [invertebrate, seed]
  cost_is_choice: true
  nest: cavity
  egg_limit: 3
  wingspan: 28
  beak: left
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - cache: {food: [seed]}

- name: White-Crowned Sparrow
  scientific: Zonotrichia leucophrys
  set: base
  points: 2
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, seed]
  nest: ground
  egg_limit: 5
  wingspan: 25
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: White-Faced Ibis
  scientific: Plegadis chihi
  set: base
  points: 8
  habitats: [wetland]
  cost: [invertebrate, invertebrate, fish]
  nest: platform
  egg_limit: 2
  wingspan: 91
  beak: left
  predator: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: White-Throated Swift
  scientific: Aeronautes saxatalis
  set: base
  points: 2
  habitats: [grassland]
  cost: [invertebrate]
  nest: cavity
  egg_limit: 2
  wingspan: 38
  beak: left
  flocking: true
  quick_start: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {n: 1}}]

- name: Whooping Crane
  scientific: Grus americana
  set: base
  points: 6
  habitats: [wetland]
  cost: [wild, wild, wild]
  nest: ground
  egg_limit: 1
  wingspan: 221
  beak: right
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Wild Turkey
  scientific: Meleagris gallopavo
  set: base
  points: 8
  habitats: [forest, grassland]
  cost: [seed, seed, fruit]
  nest: ground
  egg_limit: 5
  wingspan: 135
  beak: right

- name: Willet
  scientific: Tringa semipalmata
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, fish]
  cost_is_choice: true
  nest: ground
  egg_limit: 2
  wingspan: 66
  beak: right
  predator: true
  power:
    color: brown
    do:
      - roll: {dice: outside, food: [fish]}

- name: Wilson's Snipe
  scientific: Gallinago delicata
  set: base
  points: 5
  habitats: [wetland]
  cost: [invertebrate]
  nest: ground
  egg_limit: 2
  wingspan: 41
  beak: left
  counts_for: [Historian]
  power:
    color: brown
    do:
      - players: {do: [{draw: {source: deck}}]}

- name: Wood Duck
  scientific: Aix sponsa
  set: base
  points: 4
  habitats: [forest, wetland]
  cost: [seed, seed, fruit]
  nest: cavity
  egg_limit: 4
  wingspan: 76
  beak: right
  power:
    color: brown
    do:
      - draw: {n: 2}
        then: [{discard_later: {}}]

- name: Wood Stork
  scientific: Mycteria americana
  set: base
  points: 6
  habitats: [wetland]
  cost: [fish, rodent, wild]
  nest: platform
  egg_limit: 2
  wingspan: 155
  beak: left
  power:
    color: white
    do:
      - draw_bonus: {n: 2}

- name: Yellow-Bellied Sapsucker
  scientific: Sphyrapicus varius
  set: base
  points: 3
  habitats: [forest]
  cost: [invertebrate, fruit]
  nest: cavity
  egg_limit: 3
  wingspan: 41
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - gain: {food: [invertebrate]}

- name: Yellow-Billed Cuckoo
  scientific: Coccyzus americanus
  set: base
  points: 5
  habitats: [forest]
  cost: [invertebrate, invertebrate, wild]
  nest: platform
  egg_limit: 2
  wingspan: 46
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: pink
    trigger: lays_eggs
    do:
      - lay: {onto: {nest: bowl}}

- name: Yellow-Breasted Chat
  scientific: Icteria virens
  set: base
  points: 5
  habitats: [forest, grassland, wetland]
  cost: [invertebrate, fruit, fruit]
  nest: bowl
  egg_limit: 3
  wingspan: 25
  beak: right
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - migrate: {to: habitat}

- name: Yellow-Headed Blackbird
  scientific: Xanthocephalus xanthocephalus
  set: base
  points: 4
  habitats: [wetland]
  cost: [invertebrate, seed]
  nest: bowl
  egg_limit: 3
  wingspan: 38
  beak: right
  flocking: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{lay: {onto: this}}]

- name: Yellow-Rumped Warbler
  scientific: Setophaga coronata
  set: base
  points: 1
  habitats: [forest]
  cost: [invertebrate, seed, fruit]
  cost_is_choice: true
  nest: bowl
  egg_limit: 4
  wingspan: 23
  beak: right
  flocking: true
  counts_for: [Anatomist, Photographer]
  power:
    color: brown
    do:
      - tuck: {n: 1}
        then: [{draw: {n: 1}}]
