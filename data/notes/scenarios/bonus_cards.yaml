# A scenario for each note in ../bonus_cards.yaml. Its title is the note's id.
title: full-nest-over-limit
players:
  White:
    bonus: [Avian Theriogenologist]
    forest: [{bird: Black Stork, eggs: 3}, {bird: Common Iora, eggs: 2}, {bird: Forest Owlet, eggs: 2}]
    wetland: [{bird: Purple Heron, eggs: 2}, {bird: Ibisbill, eggs: 2}]
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: full-nest-no-nest
players:
  White:
    bonus: [Avian Theriogenologist]
    forest: [Asian Koel, {bird: Common Iora, eggs: 2}, {bird: Forest Owlet, eggs: 2}]
    wetland: [{bird: Purple Heron, eggs: 2}, {bird: Ibisbill, eggs: 2}]
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: small-clutch-no-nest
players:
  White: {bonus: [Small Clutch Specialist], forest: [Asian Koel, Common Iora, Forest Owlet], wetland: [Purple Heron, Ibisbill]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: small-clutch-eggs
players:
  White:
    bonus: [Small Clutch Specialist]
    forest: [{bird: Black Stork, eggs: 4}, {bird: Common Iora, eggs: 1}, Forest Owlet]
    wetland: [Purple Heron, Ibisbill]
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: protector-birds
players:
  White: {bonus: [Endangered Species Protector], grassland: [Indian Vulture, Great Indian Bustard], wetland: [Greater Adjutant]}
  Black: {}
steps:
  - expect: {White.score.bonus: 9}
---
title: monitor-stars
players:
  White:
    bonus: [Forest Population Monitor]
    forest: [Common Iora, Black Stork, Common Tailorbird, Green Bee-Eater, Olive-Backed Sunbird]
  Black: {}
steps:
  - expect: {White.score.bonus: 8}
---
title: monitor-no-nest
players:
  White: {bonus: [Forest Population Monitor], forest: [Common Iora, Asian Koel]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: ranger-gaps
players:
  White: {bonus: [Forest Ranger], forest: [Great Hornbill, Smew, Common Iora]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: ranger-part-of-row
players:
  White: {bonus: [Forest Ranger], forest: [Black Stork, Common Iora, Smew, Great Hornbill, Azure Tit]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: ranger-unbroken
players:
  White: {bonus: [Forest Ranger], forest: [Common Iora, Smew, Forest Owlet, Great Hornbill]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: pellets-together
players:
  White:
    bonus: [Pellet Dissector]
    food: {fish: 4}
    forest: [{bird: Smew, cached: {fish: 1}}, {bird: Forest Owlet, cached: {rodent: 1, invertebrate: 2}}]
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: winter-feeder-cached
players:
  White: {bonus: [Winter Feeder], food: {fish: 4}, forest: [{bird: Willow Tit, cached: {seed: 3}}]}
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: anatomist-words
sets: [asia, base]
players:
  White: {bonus: [Anatomist], forest: [Blue Grosbeak], grassland: [Burrowing Owl, Horned Lark]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: cartographer-words
sets: [asia, base]
players:
  White: {bonus: [Cartographer], forest: [Turkey Vulture], grassland: [Greater Prairie-Chicken], wetland: [Wood Stork]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: photographer-words
sets: [asia, base]
players:
  White: {bonus: [Photographer], forest: [Barred Owl, Black Stork, Blue Jay, Red Junglefowl]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: scientific-name
sets: [asia, base]
# The Avocet is Recurvirostra, “bent bill”.
players:
  White: {bonus: [Anatomist], wetland: [Canvasback, American Avocet]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: photographer-misprint
sets: [asia, base]
players:
  White: {bonus: [Photographer], forest: [Black Stork, Blue Jay, Red Junglefowl]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: rodent-among-others
sets: [asia, base]
players:
  White: {bonus: [Rodentologist], forest: [Black Stork]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: wild-is-no-food
sets: [asia, base]
players:
  White: {bonus: [Rodentologist], forest: [American Crow]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: omnivore-symbol
sets: [asia, base]
players:
  White: {bonus: [Omnivore Specialist], forest: [Willow Tit, House Crow]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: any-power-colour
sets: [asia, base]
players:
  White: {bonus: [Falconer], forest: [Philippine Eagle, Oriental Bay-Owl]}
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: tucked-is-not-flocking
sets: [asia, base]
players:
  White: {bonus: [Bird Counter], forest: [{bird: Gray Catbird, tucked: 2}, Bushtit]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: backyard-zero
sets: [asia, base]
players:
  White: {bonus: [Backyard Birder], forest: [Spotted Dove, Common Iora, Azure Tit, Willow Tit, {bird: House Crow, eggs: 3}]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: eggs-at-the-end
mode: standard
sets: [asia, base]
players:
  White: {bonus: [Breeding Manager], forest: [{bird: Smew, eggs: 4}], hand: [Common Iora], food: {invertebrate: 1}}
  Black: {}
steps:
  - expect: {White.score.bonus: 1}
  - play Common Iora in forest
  - expect: {White.score.bonus: 0}
---
title: ecologist-tie
sets: [asia, base]
players:
  White: {bonus: [Ecologist], forest: [Smew, Azure Tit], grassland: [Rook], wetland: [Eurasian Coot]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: star-for-nest-cards
sets: [asia, base]
players:
  White:
    bonus: [Platform Builder, Nest Box Builder]
    forest: [Common Tailorbird, Green Bee-Eater, Olive-Backed Sunbird, White-Browed Tit-Warbler]
  Black: {}
steps:
  - expect: {White.score.bonus: 8}
---
title: only-one-habitat
sets: [asia, base]
players:
  White: {bonus: [Prairie Manager], grassland: [Rook, Twite, House Crow, Spotted Dove]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: historian-names
sets: [base]
players:
  White: {bonus: [Historian], forest: [Cooper's Hawk, Steller's Jay, Baltimore Oriole]}
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: exactly-65
mode: standard
sets: [asia, base]
# No bird of these sets has 65 cm. The Magpie has 64 and the Willet 66.
players:
  White:
    bonus: [Large Bird Specialist]
    grassland: [Black-Billed Magpie, Rook, Sandhill Crane, Canada Goose]
    hand: [Willet]
    food: {fish: 1}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
  - play Willet in wetland
  - expect: {White.score.bonus: 3}
---
title: exactly-30
sets: [asia, base]
players:
  White: {bonus: [Passerine Specialist], forest: [Northern Cardinal, Hermit Thrush, Downy Woodpecker, Western Tanager]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
