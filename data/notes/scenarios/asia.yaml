# A scenario for each note in ../asia.yaml. Its title is the note's id.
title: over-limit
players:
  White: {}
  Black: {forest: [Asian Koel, {bird: Black Stork, eggs: 4}, {bird: Eurasian Eagle-Owl, eggs: 5}]}
steps:
  - lay eggs
  - refuse: lay egg on Eurasian Eagle-Owl
  - lay egg on Black Stork
  - expect: {Black Stork.eggs: 5}
---
title: over-limit-only-here
players:
  White: {forest: [Asian Koel, {bird: Black Stork, eggs: 2}, Willow Tit]}
  Black: {}
steps:
  - lay eggs
  - refuse: lay egg on Black Stork
  - lay egg on Willow Tit
---
title: over-limit-no-nest
sets: [asia, base]
players:
  White: {}
  Black: {forest: [Asian Koel, Black Stork], grassland: [Bronzed Cowbird]}
steps: [lay eggs]
can: {Black Stork.eggs: 1}
must: {Bronzed Cowbird.eggs: 0, Asian Koel.eggs: 0}
---
title: drongo-more-habitats
tray: [House Crow, Smew, Willow Tit]
players:
  White: {grassland: [Black Drongo]}
  Black: {}
steps:
  - lay eggs
  - skip
  - discard House Crow
  - refill tray
  - lay egg on Black Drongo
  - expect: {Black Drongo.eggs: 1}
---
title: all-four-actions
players:
  White: {turns: 0, forest: [Gray Wagtail], used: [food, eggs, cards]}
  Black: {turns: 0, forest: [Black-Naped Oriole], used: [play, food, eggs, cards]}
can: {Black.food: 1}
must: {White.food: 0}
---
title: oriole-order
players:
  White: {turns: 0, forest: [Black-Naped Oriole], used: [play, food, eggs, cards]}
  Black: {turns: 0}
steps:
  - use Black-Naped Oriole
  - refuse: lay egg on Black-Naped Oriole
  - gain fish
  - refuse: draw from deck
  - lay egg on Black-Naped Oriole
  - draw from deck
  - expect: {White.food: 1, White.eggs: 1, White.hand: 1}
---
title: given-bird-place
players:
  White: {grassland: [Spotted Dove]}
  Black: {forest: [Azure Tit, Willow Tit, Brambling, Smew, Common Iora], wetland: [Eurasian Coot]}
steps:
  - lay eggs
  - skip
  - refuse: move Spotted Dove to forest
  - move Spotted Dove to wetland
  - expect: {Black.wetland: [Eurasian Coot, Spotted Dove]}
---
title: given-bird-emptied
players:
  White: {grassland: [{bird: Spotted Dove, eggs: 2, tucked: 1, cached: {seed: 1}}]}
  Black: {}
steps:
  - lay eggs
  - skip
  - move Spotted Dove to wetland
  - expect: {Black.wetland: [Spotted Dove], Black.eggs: 0, Black.cached: 0, Black.tucked: 0, White.eggs: 0}
---
title: given-bird-refused
players:
  White: {grassland: [Spotted Dove]}
  Black: {}
steps: [lay eggs, skip, move Spotted Dove to wetland]
must: {Black.wetland: [Spotted Dove]}
---
title: luck-miss
rolls: [fish, seed, seed, seed, seed, seed]
players:
  White: {wetland: [{bird: Brahminy Kite, cached: {fish: 2}}]}
  Black: {}
steps:
  - draw cards
  - skip
  - use Brahminy Kite
  - cache fish on Brahminy Kite
  - expect: {Brahminy Kite.cached: 3}
  - roll again
  - expect: {Brahminy Kite.cached: 2, turn: Black}
---
title: luck-stop
rolls: [fish, seed, seed]
players:
  White: {wetland: [Brahminy Kite]}
  Black: {}
steps:
  - draw cards
  - skip
  - use Brahminy Kite
  - cache fish on Brahminy Kite
  - skip
  - expect: {Brahminy Kite.cached: 1, turn: Black}
---
title: one-catch-a-roll
rolls: [rodent, rodent, rodent]
players:
  White: {forest: [Eurasian Kestrel]}
  Black: {}
steps:
  - gain food
  - skip
  - use Eurasian Kestrel
  - cache rodent on Eurasian Kestrel
  - expect: {Eurasian Kestrel.cached: 1, turn: Black}
---
title: brambling-tucks-fewer
players:
  White: {turns: 0, forest: [Brambling]}
  Black: {turns: 0}
can: [{White.hand: 2, Brambling.tucked: 0}, {White.hand: 1, Brambling.tucked: 1}]
---
title: tuck-older-cards
deck: [Smew, Zebra Dove]
players:
  White: {turns: 0, forest: [Brambling], hand: [Rook, Grandala]}
  Black: {turns: 0}
can: {White.hand: [Smew, Zebra Dove], Brambling.tucked: 2}
---
title: cache-on-any-bird
players:
  White: {turns: 0, forest: [House Crow, Smew], food: {fish: 1}}
  Black: {turns: 0}
can: {Smew.cached: 1}
---
title: cache-on-fewer
players:
  White: {turns: 0, forest: [House Crow, Smew, Azure Tit], food: {fish: 3}}
  Black: {turns: 0}
can: {White.cached: 1, White.food: 2}
---
title: reroll-for-power
feeder: [fish, fish, fruit]
rolls: [seed, fish, fish, fish, fish]
players:
  White: {forest: [Great Spotted Woodpecker]}
  Black: {}
steps:
  - gain food
  - take fruit
  - reroll feeder
  - take seed
  - expect: {White.food.seed: 1}
---
title: food-not-in-feeder
feeder: [fish, rodent, fruit]
players:
  White: {forest: [Great Spotted Woodpecker]}
  Black: {}
steps: [gain food, take fruit]
must: {White.food: 1}
---
title: cache-not-spent
mode: standard
players:
  White: {forest: [{bird: Common Green Magpie, cached: {invertebrate: 1}}], hand: [Little Ringed Plover, Zebra Dove], food: {seed: 1}}
  Black: {}
steps:
  - expect: {White.score.cached: 1}
  - refuse: play Little Ringed Plover in wetland
  - play Zebra Dove in grassland
---
title: myna-brown-only
players:
  White: {grassland: [Common Myna]}
  Black: {grassland: [Desert Finch, Twite, Scaly-Breasted Munia]}
steps:
  - lay eggs
  - skip
  - refuse: copy Desert Finch
  - refuse: copy Twite
  - copy Scaly-Breasted Munia
---
title: myna-as-its-own
players:
  White: {grassland: [Common Myna]}
  Black: {grassland: [Scaly-Breasted Munia]}
steps: [lay eggs, skip]
can: {Common Myna.tucked: 1}
must: {Scaly-Breasted Munia.tucked: 0}
---
title: myna-moves
sets: [asia, base]
players:
  White: {grassland: [Common Myna]}
  Black: {grassland: [Blue Grosbeak]}
steps:
  - lay eggs
  - skip
  - copy Blue Grosbeak
  - move Common Myna to wetland
  - expect: {White.wetland: [Common Myna]}
---
title: copied-hunt
sets: [asia, base]
rolls: [rodent, seed, seed]
players:
  White: {grassland: [Common Myna]}
  Black: {grassland: [Eurasian Kestrel], forest: [Black Vulture]}
steps: [lay eggs, skip]
can: {Common Myna.cached: 1, Black.food: 1}
---
title: tailorbird-diagonal
round: 4
players:
  White: {turns: 0, forest: [Common Tailorbird, Azure Tit], grassland: [Common Myna, Zebra Dove], wetland: [Eurasian Coot, Smew]}
  Black: {turns: 0}
can: {Azure Tit.eggs: 1, Common Myna.eggs: 1}
cannot: {Common Myna.eggs: 1, Smew.eggs: 1}
---
title: two-resources
mode: standard
players:
  White: {hand: [Crested Ibis], food: {invertebrate: 1, fish: 2}}
  Black: {hand: [Rook], food: {seed: 2}}
steps: [play Crested Ibis in wetland]
can: [{Black.bonus: 1, Black.food: 0, Black.hand: 1}, {Black.bonus: 1, Black.food: 1, Black.hand: 0}]
cannot: {Black.bonus: 1, Black.food: 1, Black.hand: 1}
---
title: two-resources-not-cached
mode: standard
players:
  White: {hand: [Crested Ibis], food: {invertebrate: 1, fish: 2}}
  Black: {forest: [{bird: Willow Tit, tucked: 2, cached: {seed: 2}}]}
steps: [play Crested Ibis in wetland]
can: {White.bonus: 1}
must: {Black.bonus: 0}
---
title: bonus-deck-empty
mode: standard
bonus_deck: [Anatomist]
bonus_discard: [Cartographer, Photographer]
players:
  White: {hand: [White-Headed Duck], food: {seed: 2}}
  Black:
    bonus: [Avian Theriogenologist, Endangered Species Protector, Forest Population Monitor, Forest Ranger,
      Grassland Population Monitor, Grassland Ranger, Pellet Dissector, Small Clutch Specialist,
      Wetland Population Monitor, Wetland Ranger, Winter Feeder]
steps: [play White-Headed Duck in wetland]
can: {White.bonus: [Photographer]}
---
title: cost-not-from-cache
players:
  White: {grassland: [{bird: Crested Lark, cached: {seed: 2}}]}
  Black: {}
steps: [lay eggs, skip]
must: {Crested Lark.cached: 2, Crested Lark.eggs: 0}
---
title: many-dice-one-food
rolls: [fish, fish]
players:
  White: {grassland: [{bird: Desert Wheatear, eggs: 1}, {bird: Desert Finch, eggs: 1}]}
  Black: {}
steps: [lay eggs, skip]
can: {White.food.fish: 1}
must: {White.food: "<2"}
---
title: exactly-110
deck: [Rook, Willow Tit, Graceful Prinia]
players:
  White: {forest: [Eurasian Eagle-Owl]}
  Black: {}
steps:
  - gain food
  - skip
  - use Eurasian Eagle-Owl
  - draw from deck
  - expect: {Eurasian Eagle-Owl.tucked: 0, turn: Black}
---
title: hunt-stop
deck: [Azure Tit, Willow Tit, Sarus Crane]
players:
  White: {forest: [Eurasian Eagle-Owl]}
  Black: {}
steps:
  - gain food
  - skip
  - use Eurasian Eagle-Owl
  - draw from deck
  - skip
  - expect: {Eurasian Eagle-Owl.tucked: 2}
---
title: hoopoe-two-players
mode: standard
players:
  White: {hand: [Eurasian Hoopoe], food: {invertebrate: 2, rodent: 1}}
  Black: {food: {invertebrate: 2}}
steps: [play Eurasian Hoopoe in grassland]
can: {White.food.invertebrate: 1}
must: {White.food: "<2"}
---
title: hoopoe-one-victim
mode: standard
players:
  White: {hand: [Eurasian Hoopoe], food: {invertebrate: 2, rodent: 1}}
  Black: {food: {invertebrate: 1}}
  Red: {}
steps: [play Eurasian Hoopoe in grassland]
can: {White.food.invertebrate: 1, Black.food.fish: 1}
must: {Red.food: 0}
---
title: three-eggs-round-down
players:
  White: {turns: 0, forest: [{bird: Eurasian Treecreeper, eggs: 1}, {bird: Smew, eggs: 4}], wetland: [{bird: Eurasian Coot, eggs: 4}]}
  Black: {turns: 0}
can: {White.food: 1}
must: {White.food: "<2"}
---
title: mixed-foods
players:
  White: {turns: 0, forest: [{bird: Eurasian Treecreeper, eggs: 2}, {bird: Smew, eggs: 4}]}
  Black: {turns: 0}
can: {White.food.seed: 1, White.food.invertebrate: 1}
---
title: eggs-together-or-apart
mode: standard
players:
  White: {hand: [Golden Pheasant], food: {seed: 3}, wetland: [Eurasian Coot]}
  Black: {forest: [Smew, Azure Tit]}
steps: [play Golden Pheasant in forest]
can: [{Eurasian Coot.eggs: 4, Smew.eggs: 2}, {Golden Pheasant.eggs: 1, Eurasian Coot.eggs: 3, Smew.eggs: 1, Azure Tit.eggs: 1}]
---
title: egg-on-any-bird
players:
  White: {grassland: [Green Pheasant], forest: [Smew]}
  Black: {}
steps:
  - lay eggs
  - skip
  - use Green Pheasant
  - lay egg on Smew
  - expect: {Smew.eggs: 1}
---
title: prinia-any-egg
players:
  White: {grassland: [{bird: Graceful Prinia, eggs: 1}], forest: [{bird: Smew, eggs: 1}]}
  Black: {}
steps: [lay eggs, skip]
can: [{Smew.eggs: 0, White.food: 1}, {Graceful Prinia.eggs: 0, White.food: 1}]
---
title: grandala-egg-first
players:
  White: {grassland: [Green Pheasant, Grandala]}
  Black: {}
steps: [lay eggs, skip]
can: {Grandala.eggs: 1}
must: {Grandala.tucked: 0}
---
title: grandala-copied
players:
  White: {grassland: [Common Myna]}
  Black: {grassland: [Grandala]}
steps: [lay eggs]
can: {Common Myna.tucked: 1}
cannot: {Common Myna.tucked: 1, Common Myna.eggs: 0}
---
title: scored-food-is-cached
mode: standard
bonus_deck: [Anatomist]
players:
  White: {hand: [Red-Crowned Crane], food: {invertebrate: 1, seed: 2}, bonus: [Endangered Species Protector, Pellet Dissector]}
  Black: {}
steps:
  - play Red-Crowned Crane in wetland
  - score Endangered Species Protector
  - cache fish on Red-Crowned Crane
  - cache fish on Red-Crowned Crane
  - cache fish on Red-Crowned Crane
  - expect: {White.score.cached: 3, White.score.bonus: 3}
---
title: copy-hidden-bonus
round: 4
players:
  White: {turns: 0, grassland: [Indian Vulture]}
  Black: {turns: 0, bonus: [Anatomist, Endangered Species Protector]}
steps:
  - use Indian Vulture
  - copy Endangered Species Protector
  - expect: {White.score.bonus: 3}
---
title: copy-same-bonus
round: 4
players:
  White: {turns: 0, grassland: [Indian Vulture], wetland: [Greater Adjutant]}
  Black: {turns: 0, bonus: [Endangered Species Protector]}
can: {White.score.bonus: 12}
---
title: peafowl-tray
mode: standard
tray: [Rook, Smew, Twite]
deck: [Azure Tit, Willow Tit]
players:
  White: {hand: [Indian Peafowl], food: {invertebrate: 1, seed: 2}}
  Black: {}
steps: [play Indian Peafowl in forest]
can: {White.hand: [Azure Tit, Willow Tit, Rook]}
---
title: five-cards-all-parts
deck: [Rook, Smew, Twite, Azure Tit, Willow Tit]
players:
  White: {turns: 0, wetland: [Mandarin Duck]}
  Black: {turns: 0}
can: [{White.hand: 0, Mandarin Duck.tucked: 0, Black.hand: 0}, {White.hand: 1, Mandarin Duck.tucked: 1, Black.hand: 1}]
cannot: [{White.hand: 1, Mandarin Duck.tucked: 0}, {White.hand: 1, Black.hand: 0}]
---
title: sunbird-own-roll
rolls: [fish, fruit]
players:
  White: {grassland: [Olive-Backed Sunbird]}
  Black: {}
steps: [lay eggs, skip]
can: {White.food.fish: 1, Black.food.fruit: 1}
must: {White.food.fruit: 0}
---
title: sunbird-split
rolls: [invertebrate/seed, fruit]
players:
  White: {grassland: [Olive-Backed Sunbird]}
  Black: {}
steps: [lay eggs, skip]
can: [{White.food.seed: 1}, {White.food.invertebrate: 1}]
must: {White.food: "<2"}
---
title: bay-owl-order
rolls: [rodent, rodent, rodent, fruit, fruit, fruit]
players:
  White: {turns: 0, forest: [Oriental Bay-Owl, Eurasian Kestrel, Forest Owlet]}
  Black: {turns: 0}
steps:
  - use Oriental Bay-Owl
  - use Eurasian Kestrel
  - cache rodent on Eurasian Kestrel
  - use Forest Owlet
  - expect: {White.cached: 1}
---
title: bay-owl-icon
players:
  White: {turns: 0, forest: [Oriental Bay-Owl, Eurasian Kestrel], grassland: [Red-Wattled Lapwing]}
  Black: {turns: 0}
steps:
  - use Oriental Bay-Owl
  - refuse: use Red-Wattled Lapwing
  - use Eurasian Kestrel
---
title: eagle-rerolls
rolls: [rodent, fish, fish, fish, fish, fish, rodent, rodent, rodent, fish]
bonus_deck: [Anatomist, Cartographer]
players:
  White: {turns: 0, forest: [Philippine Eagle]}
  Black: {turns: 0}
steps:
  - use Philippine Eagle
  - reroll 1 of the dice
  - reroll 4 of the dice
  - keep Anatomist
  - expect: {White.bonus: 1}
---
title: eagle-resets-feeder
feeder: [fruit]
rolls: [fish, fish, fish, fish, fish, seed, seed, seed, seed, fruit]
players:
  White: {turns: 0, forest: [Philippine Eagle]}
  Black: {turns: 0}
steps:
  - use Philippine Eagle
  - skip
  - expect: {White.bonus: 0, feeder: [seed, seed, seed, seed, fruit]}
---
title: redstart-wild
deck: [Smew, Rook]
players:
  White: {wetland: [Plumbeous Redstart]}
  Black: {}
steps: [draw cards, skip, use Plumbeous Redstart, draw from deck]
must: {White.hand: [Smew], Black.hand: 0}
---
title: bulbul-keeps-fruit
players:
  White: {grassland: [Red-Vented Bulbul], food: {fruit: 1}}
  Black: {}
steps:
  - lay eggs
  - skip
  - skip
  - lay egg on Red-Vented Bulbul
  - expect: {Red-Vented Bulbul.eggs: 1, White.food.fruit: 1}
---
title: trade-after-miss
rolls: [seed, seed]
players:
  White: {wetland: [Rhinoceros Auklet], hand: [Rook]}
  Black: {hand: [Smew]}
steps: [draw cards, skip]
can: {Rhinoceros Auklet.cached: 0, White.food.fish: 1, Black.food.fish: 1}
---
title: frogmouth-split
rolls: [invertebrate/seed]
players:
  White: {forest: [Sri Lanka Frogmouth]}
  Black: {}
steps: [gain food, skip]
can: {Sri Lanka Frogmouth.cached: 1}
---
title: parakeet-white-only
mode: standard
players:
  White: {hand: [Rose-Ringed Parakeet], food: {seed: 1}}
  Black: {forest: [Azure Tit, Brambling, Smew]}
steps:
  - play Rose-Ringed Parakeet in forest
  - refuse: copy Azure Tit
  - refuse: copy Brambling
  - copy Smew
---
title: parakeet-extra-bird
mode: standard
players:
  White: {hand: [Rose-Ringed Parakeet, House Crow], food: {seed: 2}}
  Black: {grassland: [Trumpeter Finch]}
steps:
  - play Rose-Ringed Parakeet in forest
  - copy Trumpeter Finch
  - refuse: play House Crow in forest
  - play House Crow in grassland
---
title: ignore-wild
mode: standard
players:
  White: {hand: [Trumpeter Finch, Rook], food: {seed: 2}, forest: [{bird: Smew, eggs: 1}]}
  Black: {}
steps: [play Trumpeter Finch in grassland]
can: {White.grassland: [Trumpeter Finch, Rook]}
---
title: must-tuck
mode: standard
deck: [Rook, Grandala, Azure Tit, Willow Tit]
players:
  White: {hand: [Smew], food: {invertebrate: 1, seed: 1, fish: 1}}
  Black: {}
steps: [play Smew in wetland]
can: {White.hand: 2, Smew.tucked: 2}
cannot: {White.hand: ">0", Smew.tucked: "<2"}
---
title: verditer-later
feeder: [invertebrate, fish, rodent]
players:
  White: {forest: [Great Spotted Woodpecker, Verditer Flycatcher]}
  Black: {}
steps: [gain food, skip]
can: {White.food.invertebrate: 1, White.food.fruit: 1}
cannot: {White.food.invertebrate: 0, White.food.fruit: 1}
---
title: verditer-once
feeder: [invertebrate, invertebrate, invertebrate, fish, rodent]
players:
  White: {forest: [Great Spotted Woodpecker, Verditer Flycatcher]}
  Black: {}
steps: [gain food, take invertebrate, take invertebrate]
can: {White.food.invertebrate: 3, White.food.fruit: 1}
must: {White.food.fruit: "<2"}
---
title: bittern-empty-slot
tray: [Rook, Smew, Twite]
players:
  White: {wetland: [Yellow Bittern]}
  Black: {}
steps: [draw cards, draw Smew]
must: {White.hand: [Smew]}
