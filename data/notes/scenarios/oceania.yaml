# A scenario for each note in ../oceania.yaml. Its title is the note's id.
title: booby-old-cards
sets: [asia, oceania]
mode: standard
bonus_deck: [Anatomist, Forest Ranger, Photographer]
players:
  White: {hand: [Abbott's Booby], food: {fish: 2}, bonus: [Winter Feeder]}
  Black: {}
steps:
  - play Abbott's Booby in wetland
  - use Abbott's Booby
  - discard Winter Feeder
  - discard Photographer
  - expect: {White.bonus: [Anatomist, Forest Ranger]}
---
title: ibis-discards-apart
sets: [asia, oceania]
deck: [Smew]
discard: [Rook, Twite]
players:
  White: {grassland: [Australian Ibis]}
  Black: {}
steps:
  - lay eggs
  - skip
  - use Australian Ibis
  - keep Rook
  - draw cards
  - draw from deck
  - expect: {White.hand: [Rook], Black.hand: [Smew]}
---
title: tray-reset-or-refill
sets: [asia, oceania]
tray: [Rook, null, Twite]
deck: [Smew, Black Stork, House Crow]
players:
  White: {wetland: [Australian Shelduck]}
  Black: {}
steps: [draw cards, skip]
can:
  - {White.hand: [Smew], tray: [Rook, Black Stork, Twite]}
  - {White.hand: 0, tray: [Smew, Black Stork, House Crow]}
  - {White.hand: 0, tray: [Rook, Smew, Twite]}
---
title: tray-nest-star
sets: [asia, oceania]
tray: [Rook, Grey Warbler, Twite]
players:
  White: {wetland: [Australian Shelduck]}
  Black: {}
steps:
  - draw cards
  - skip
  - refuse: draw Rook
  - draw Grey Warbler
---
title: reset-takes-the-die
sets: [asia, oceania]
rolls: [fish, fish, rodent, rodent, invertebrate]
players:
  White: {wetland: [Black Noddy]}
  Black: {}
steps:
  - draw cards
  - skip
  - use Black Noddy
  - take fish
  - take fish
  - expect: {White.food.fish: 2, feeder: [rodent, rodent, invertebrate]}
---
title: reset-one-food-in-all
sets: [asia, oceania]
rolls: [fish, fish, rodent, rodent, invertebrate]
players:
  White: {grassland: [Laughing Kookaburra]}
  Black: {}
steps: [lay eggs, skip, use Laughing Kookaburra]
can: [{White.food.fish: 1}, {White.food.rodent: 1}, {White.food.invertebrate: 1}]
must: {White.food: "<=1"}
---
title: catch-split-up
sets: [asia, oceania]
rolls: [fish, fish, rodent, rodent, invertebrate]
players:
  White: {wetland: [White-Faced Heron]}
  Black: {}
steps: [draw cards, skip, use White-Faced Heron]
can:
  - {White-Faced Heron.cached: 1, White.food.fish: 1}
  - {White-Faced Heron.cached: 0, White.food.fish: 2}
---
title: egg-on-flightless
sets: [asia, oceania]
round: 4
players:
  White: {turns: 0, forest: [Emu, Splendid Fairywren], wetland: [Black Swan]}
  Black: {turns: 0}
can: {Emu.eggs: 2}
---
title: eggs-after-last-goal
sets: [asia, oceania]
mode: standard
round: 4
goals: [total-birds, birds-forest, birds-wetland, eggs-wetland]
players:
  White: {turns: 0, wetland: [Spotless Crake]}
  Black: {turns: 0}
can: {White.score.eggs: 1}
must: {White.score.goals: 0}
---
title: star-nests-only
sets: [asia, oceania]
round: 4
players:
  White: {turns: 0, forest: [Grey Warbler, Smew], grassland: [Red-Backed Fairywren]}
  Black: {turns: 0}
can: {Grey Warbler.eggs: 1, Red-Backed Fairywren.eggs: 1}
must: {Smew.eggs: 0}
---
title: black-duck-rounds-down
sets: [asia, oceania]
round: 4
players:
  White: {turns: 0, wetland: [Pacific Black Duck, {bird: Smew, eggs: 3}]}
  Black: {turns: 0}
can: {Pacific Black Duck.eggs: 1}
must: {Pacific Black Duck.eggs: "<=1"}
---
title: black-duck-limit
sets: [asia, oceania]
round: 4
players:
  White: {turns: 0, wetland: [{bird: Pacific Black Duck, eggs: 5}, {bird: Smew, eggs: 3}]}
  Black: {turns: 0}
can: {Pacific Black Duck.eggs: 6}
must: {Pacific Black Duck.eggs: "<=6"}
---
title: brolga-no-room
sets: [asia, oceania]
deck: [Rook, Twite]
players:
  White: {wetland: [Brolga]}
  Black: {}
steps:
  - draw cards
  - skip
  - use Brolga
  - draw from deck
  - draw from deck
  - expect: {White.hand: [Rook, Twite], Black.eggs: 0}
---
title: smallest-tied
sets: [asia, oceania]
tray: [Galah, Kea, Kererū]
players:
  White: {grassland: [Budgerigar]}
  Black: {}
deck: [Rook]
steps:
  - lay eggs
  - skip
  - refuse: tuck Kea under Budgerigar
can: [{tray: [Rook, Kea, Kererū]}, {tray: [Galah, Kea, Rook]}]
---
title: cockatiel-not-to-hand
sets: [asia, oceania]
tray: [Rook, Smew, Twite]
players:
  White: {grassland: [Cockatiel], food: {seed: 1}}
  Black: {}
steps: [lay eggs, skip, discard seed]
can: {Cockatiel.tucked: 1}
must: {White.hand: 0}
---
title: emu-takes-all
sets: [asia, oceania]
feeder: [seed/nectar, seed/nectar, invertebrate/seed, fish, rodent]
players:
  White: {grassland: [Emu]}
  Black: {}
steps: [lay eggs, skip, take seed]
must: {feeder: [fish, rodent], White.food.seed: 2}
---
title: emu-hands-out
sets: [asia, oceania]
mode: standard
feeder: [seed/nectar, seed/nectar, seed/nectar, seed/nectar, fish]
players:
  White: {grassland: [Emu]}
  Black: {}
  Red: {}
steps: [lay eggs, skip, take seed]
can: [{Black.food.seed: 2}, {Black.food.seed: 1, Red.food.seed: 1}]
cannot: [{Black.food: 0, Red.food: "<2"}]
---
title: last-bird-yellow
sets: [asia, oceania]
mode: standard
round: 4
players:
  White: {turns: 0, forest: [Gould's Finch], hand: [Spotless Crake, White-Breasted Woodswallow], food: {invertebrate: 2}}
  Black: {turns: 0}
can: [{Spotless Crake.eggs: 1}, {White-Breasted Woodswallow.eggs: 1}]
---
title: last-bird-no-teal
sets: [asia, oceania]
mode: standard
round: 4
players:
  White: {turns: 0, forest: [Gould's Finch], hand: [House Crow, Rook], food: {seed: 4}}
  Black: {turns: 0}
can: [{White.grassland: [House Crow]}, {White.grassland: [Rook]}]
must: {White.cached: 0, White.tucked: 0}
---
title: last-bird-eggs
sets: [asia, oceania]
mode: standard
round: 4
players:
  White: {turns: 0, forest: [{bird: Gould's Finch, eggs: 1}], hand: [Peaceful Dove], food: {seed: 1}}
  Black: {turns: 0}
can: {White.forest: 2, White.eggs: 0}
cannot: {White.forest: 2, White.eggs: 1}
---
title: last-bird-no-nectar
sets: [asia, oceania]
mode: standard
round: 4
players:
  White: {turns: 0, grassland: [Grey-Headed Mannikin], hand: [New Holland Honeyeater], food: {nectar: 1, fish: 2}}
  Black: {turns: 0}
can: {White.grassland: 2, White.food: 0}
cannot: {White.grassland: 2, White.food.fish: ">0"}
must: {White.nectar: 0}
---
title: kea-decides-once
sets: [asia, oceania]
mode: standard
bonus_deck: [Anatomist, Forest Ranger, Photographer]
players:
  White: {hand: [Kea], food: {fruit: 1, nectar: 1, fish: 2}}
  Black: {}
steps:
  - play Kea in forest
  - pay fruit + nectar
  - use Kea
  - discard fish
  - refuse: keep Forest Ranger
  - skip
  - refuse: discard fish
  - keep Forest Ranger
---
title: discarded-nectar-is-spent
sets: [asia, oceania]
players:
  White: {grassland: [Crimson Chat], food: {nectar: 1}}
  Black: {}
steps:
  - lay eggs
  - skip
  - discard nectar
  - expect: {White.nectar.grassland: 1}
---
title: nectar-not-the-named-food
sets: [asia, oceania]
players:
  White: {grassland: [Peaceful Dove], food: {seed: 1, nectar: 1}}
  Black: {}
steps:
  - lay eggs
  - skip
  - refuse: discard nectar
  - discard seed
---
title: maned-duck-one-seed
sets: [asia, oceania]
players:
  White: {wetland: [Maned Duck], hand: [Rook, Smew, Twite]}
  Black: {}
steps: [draw cards, skip]
can: [{Maned Duck.tucked: 1, White.food.seed: 1}, {Maned Duck.tucked: 3, White.food.seed: 1}]
must: {White.food: "<=1"}
---
title: lapwing-both-foods
sets: [asia, oceania]
mode: standard
rolls: [seed/nectar, fish, fish, fish, fish]
players:
  White: {hand: [Masked Lapwing], food: {invertebrate: 1}}
  Black: {}
steps: [play Masked Lapwing in grassland, use Masked Lapwing]
can: {White.food.seed: 1, White.food.nectar: 1, White.food.fish: 1, feeder: [fish, fish, fish]}
must: {White.food: "<=3"}
---
title: lapwing-no-reroll
sets: [asia, oceania]
mode: standard
rolls: [rodent, fish, fish, fish, fish]
players:
  White: {hand: [Masked Lapwing], food: {invertebrate: 1}}
  Black: {}
steps:
  - play Masked Lapwing in grassland
  - use Masked Lapwing
  - take rodent
  - refuse: reroll feeder
  - take fish
---
title: pukeko-no-corner
sets: [asia, oceania]
players:
  White: {grassland: [Stubble Quail, Malleefowl], wetland: [Pūkeko]}
  Black: {}
steps:
  - draw cards
  - skip
  - refuse: lay egg on Malleefowl
  - lay egg on Stubble Quail
---
title: given-nectar-not-spent
sets: [asia, oceania]
players:
  White: {grassland: [Red-Winged Parrot], food: {nectar: 1}}
  Black: {}
steps:
  - lay eggs
  - skip
  - give nectar to Black
  - expect: {White.food: 0, White.nectar: 0, Black.food.nectar: 1}
---
title: cassowary-food-only
sets: [asia, oceania]
mode: standard
players:
  White: {forest: [{bird: Smew, eggs: 1}, Azure Tit], hand: [Southern Cassowary], food: {fruit: 3}}
  Black: {}
steps:
  - play Southern Cassowary in forest
  - replace Azure Tit
  - expect: {White.forest: [Smew, Southern Cassowary], Smew.eggs: 1, White.food: 0}
---
title: cassowary-empty-slot
sets: [asia, oceania]
mode: standard
players:
  White: {forest: [{bird: Smew, eggs: 1}], hand: [Southern Cassowary], food: {fruit: 3}}
  Black: {}
steps: [play Southern Cassowary in forest, as usual]
must: {White.forest: [Smew, Southern Cassowary], White.eggs: 0, White.food: 0}
---
title: cassowary-keeps-nothing
sets: [asia, oceania]
mode: standard
players:
  White: {forest: [{bird: Smew, eggs: 2, tucked: 2, cached: {fish: 1}}], hand: [Southern Cassowary], food: {fruit: 3}}
  Black: {}
steps:
  - play Southern Cassowary in forest
  - replace Smew
  - expect: {White.forest: [Southern Cassowary], White.eggs: 0, White.cached: 0, White.tucked: 0}
---
title: copier-leaves-forest
sets: [base, oceania]
players:
  White: {forest: [Superb Lyrebird]}
  Black: {forest: [Bewick's Wren]}
steps:
  - gain food
  - skip
  - copy Bewick's Wren
  - move Superb Lyrebird to wetland
  - expect: {White.wetland: [Superb Lyrebird]}
---
title: copier-for-forester
sets: [base, oceania]
players:
  White: {bonus: [Forester], forest: [Tūī, Korimako], wetland: [Superb Lyrebird]}
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: copier-repeated
sets: [base, oceania]
players:
  White: {forest: [Gray Catbird, Superb Lyrebird]}
  Black: {forest: [Northern Cardinal, Blue-Gray Gnatcatcher]}
steps:
  - gain food
  - skip
  - copy Northern Cardinal
  - gain fruit
  - repeat Superb Lyrebird
  - copy Blue-Gray Gnatcatcher
  - gain invertebrate
  - expect: {White.food: 2}
---
title: copier-no-predator
sets: [base, oceania]
deck: [Bushtit, House Wren]
players:
  White: {wetland: [Hooded Merganser, Superb Lyrebird]}
  Black: {forest: [Barred Owl]}
steps: [draw cards, skip]
can: {Superb Lyrebird.tucked: 1}
must: {White.tucked: "<=1"}
---
title: copier-owes-discard
sets: [base, oceania]
deck: [Bushtit, House Wren]
players:
  White: {forest: [Superb Lyrebird]}
  Black: {forest: [Wood Duck]}
steps: [gain food, skip, copy Wood Duck, draw from deck, draw from deck]
must: {White.hand: 1}
---
title: copier-seed-this-turn
sets: [asia, europe, oceania]
players:
  White: {forest: [Superb Lyrebird], hand: [Crested Pigeon]}
  Black: {forest: [Coal Tit], turns: 0}
steps:
  - gain food
  - skip
  - skip
  - copy Coal Tit
  - cache seed on Superb Lyrebird
  - expect: {turn: White, White.turns: 7, Superb Lyrebird.cached.seed: 1}
  - refuse: play Crested Pigeon in grassland
---
title: eagle-large-prey
sets: [asia, oceania]
deck: [Twite, Black Stork]
players:
  White: {grassland: [Wedge-Tailed Eagle]}
  Black: {turns: 0}
steps:
  - lay eggs
  - skip
  - use Wedge-Tailed Eagle
  - expect: {Wedge-Tailed Eagle.tucked: 0}
  - lay eggs
  - skip
  - use Wedge-Tailed Eagle
  - expect: {Wedge-Tailed Eagle.tucked: 1}
---
title: wrybill-discards-apart
sets: [asia, oceania]
mode: standard
bonus_deck: [Photographer]
bonus_discard: [Anatomist, Forest Ranger]
players:
  White: {hand: [Wrybill], food: {invertebrate: 1, fish: 1}}
  Black: {hand: [Plains-Wanderer], food: {invertebrate: 1, seed: 1}}
steps:
  - play Wrybill in wetland
  - use Wrybill
  - keep Anatomist
  - play Plains-Wanderer in grassland
  - use Plains-Wanderer
  - expect: {White.bonus: [Anatomist], Black.bonus: [Photographer]}
---
title: wrybill-beak
sets: [asia, oceania]
players:
  White: {wetland: [Wrybill]}
  Black: {}
steps:
  - expect: {White.goal.beak-left: 1, White.goal.beak-right: 0}
---
title: flightless-any-size
sets: [asia, oceania]
deck: [Emu, Kākāpō]
players:
  White: {grassland: [Wedge-Tailed Eagle, Grey Butcherbird]}
  Black: {}
steps: [lay eggs, skip]
can: {Wedge-Tailed Eagle.tucked: 1, Grey Butcherbird.tucked: 1}
---
title: honey-no-colour
sets: [base, oceania]
players:
  White:
    bonus: [Photographer]
    forest: [Lewin's Honeyeater, Grey Warbler, Eastern Rosella, Silvereye]
    grassland: [New Holland Honeyeater]
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
---
title: rufous-is-a-colour
sets: [base, oceania]
players:
  White: {bonus: [Photographer], forest: [Rufous-Banded Honeyeater, Grey Warbler, Eastern Rosella, Silvereye]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: drongo-traded-nectar
sets: [base, oceania]
players:
  White: {wetland: [Green Heron], food: {fish: 1}}
  Black: {forest: [Spangled Drongo]}
steps: [draw cards, skip, skip, discard fish, gain nectar]
can: {Black.food.nectar: 1}
---
title: kingfisher-is-a-catch
mode: standard
sets: [base, oceania]
feeder: [fish, fruit/nectar, seed/nectar]
players:
  White: {forest: [Turkey Vulture]}
  Black: {forest: [Sacred Kingfisher]}
  Red: {forest: [Black Vulture]}
steps: [gain food, skip, take fish]
can: {Red.food: 1}
must: {White.food: 0}
---
title: analyst-equal-wingspans
sets: [asia, oceania]
players:
  White: {bonus: [Forest Data Analyst], forest: [Grey Warbler, Galah, Kererū]}  # 16, 75, 75
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: analyst-flightless
sets: [asia, oceania]
players:
  White: {bonus: [Forest Data Analyst], forest: [Grey Warbler, Emu, Galah, Kea]}  # 16, any, 75, 90
  Black: {}
steps:
  - expect: {White.score.bonus: 5}
---
title: analyst-part-of-row
sets: [asia, oceania]
players:
  White:
    bonus: [Forest Data Analyst]
    forest: [Kea, Grey Warbler, Tūī, Galah, Silvereye]  # 90, 16, 42, 75, 17
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: analyst-one-run
sets: [asia, oceania]
players:
  White:
    bonus: [Forest Data Analyst]
    forest: [Grey Warbler, Tūī, Kea, Galah, Silvereye]  # 16, 42, 90, 75, 17
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: engineer-anywhere
sets: [asia, oceania]
players:
  White: {bonus: [Mechanical Engineer], forest: [Tūī, Galah], grassland: [Emu], wetland: [Black Noddy]}
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: engineer-star-once
sets: [asia, oceania]
players:
  White:
    bonus: [Mechanical Engineer]
    forest: [Tūī, Korimako, Galah, Kea, Grey Warbler]  # two bowls, a cavity, a ground nest and a star
    grassland: [Cockatiel, Emu]  # a cavity and a ground nest
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: site-type-per-column
sets: [asia, oceania]
players:
  White:
    bonus: [Site Selection Expert]
    forest: [Galah, Kea]  # cavity, ground
    grassland: [Cockatiel, Emu]
    wetland: [Maned Duck]
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: site-star-once
sets: [asia, oceania]
players:
  White: {bonus: [Site Selection Expert], forest: [Grey Warbler], grassland: [Emu], wetland: [Maned Duck]}
  Black: {}
steps:
  - expect: {White.score.bonus: 1}
---
title: site-sideways
sets: [asia, europe, oceania]
players:
  White:
    bonus: [Site Selection Expert]
    forest: [{bird: Long-Tailed Tit, sideways: true}]
    grassland: [Cockatiel, Emu]  # cavity, ground
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: site-no-nest
sets: [asia, oceania]
players:
  White: {bonus: [Site Selection Expert], forest: [Asian Koel], grassland: [Horsfield's Bronze-Cuckoo], wetland: [Little Penguin]}
  Black: {}
steps:
  - expect: {White.score.bonus: 0}
