# A scenario for each note in ../europe.yaml. Its title is the note's id.
title: sideways-one-bird
sets: [asia, europe]
mode: standard
players:
  White: {hand: [Common Blackbird], food: {invertebrate: 1, fruit: 2}}
  Black: {}
steps: [play Common Blackbird in forest, sideways]
must: {Common Blackbird.sideways: true, White.goal.birds-forest: 1}
---
title: sideways-two-columns
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Common Blackbird, sideways: true}], grassland: [Rook, Twite], wetland: [Smew, Ibisbill]}
  Black: {}
steps:
  - expect: {White.goal.filled-columns: 2}
---
title: sideways-last-column
sets: [asia, europe]
mode: standard
players:
  White:
    forest: [{bird: Smew, eggs: 2}, Azure Tit, Brambling, Goldcrest]
    hand: [Common Blackbird]
    food: {invertebrate: 1, fruit: 2}
  Black: {}
steps: [play Common Blackbird in forest]
must: {White.forest: 5, Common Blackbird.sideways: false}
---
title: sideways-next-bird
sets: [asia, europe]
mode: standard
players:
  White: {forest: [Smew, {bird: Common Blackbird, sideways: true, eggs: 3}], hand: [Goldcrest], food: {invertebrate: 1}}
  Black: {}
steps: [play Goldcrest in forest]
must: {White.forest: [Smew, Common Blackbird, Goldcrest], White.eggs: 1}
---
title: sideways-covered
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Common Blackbird, sideways: true}], hand: [Red Kite]}
  Black: {}
steps: [play Red Kite in forest]
must: {Red Kite.sideways: true, White.forest: [Red Kite]}
---
title: sideways-beak
mode: standard
sets: [asia, europe, oceania]
players:
  White: {forest: [{bird: Common Blackbird, sideways: true}]}
  Black: {}
steps:
  - expect: {White.goal.beak-right: 1, White.goal.beak-left: 0}
---
title: sideways-star
sets: [asia, europe, oceania]
players:
  White: {forest: [{bird: Long-Tailed Tit, sideways: true}], grassland: [Rook, Twite], bonus: [Site Selection Expert]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: on-top-free
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Smew, eggs: 2}, Azure Tit], hand: [Common Buzzard], food: {rodent: 1}}
  Black: {}
steps: [play Common Buzzard in forest, cover Azure Tit]
must: {White.forest: [Smew, Common Buzzard], White.eggs: 2, White.food: 1}
---
title: on-top-keeps-cards
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Smew, eggs: 2, tucked: 2, cached: {fish: 1}}], hand: [Common Buzzard]}
  Black: {}
steps: [play Common Buzzard in forest]
must: {Common Buzzard.tucked: 3, White.eggs: 0, White.cached: 0, White.food: 0}
---
title: on-top-pink
mode: standard
sets: [asia, base, europe]
feeder: [fish, fruit]
players:
  White: {forest: [Smew], hand: [Common Buzzard]}
  Black: {forest: [Eastern Kingbird, European Goldfinch, Black Vulture]}
steps: [play Common Buzzard in forest]
can: [{Black.food.invertebrate: 1, European Goldfinch.tucked: 1, Black.food.fish: 1}]
---
title: on-top-of-sideways
sets: [asia, europe]
mode: standard
players:
  White: {wetland: [{bird: Grey Heron, sideways: true}], hand: [Common Buzzard]}
  Black: {}
steps: [play Common Buzzard in wetland]
must: {Common Buzzard.sideways: true, White.wetland: [Common Buzzard]}
---
title: on-top-own-habitat
sets: [asia, europe]
mode: standard
players:
  White: {forest: [Smew], grassland: [Rook], hand: [Montagu's Harrier]}
  Black: {}
steps:
  - {refuse: play Montagu's Harrier in forest, because: play-habitat}
  - play Montagu's Harrier in grassland
must: {White.grassland: [Montagu's Harrier]}
---
title: rodent-cards-pink
mode: standard
sets: [asia, base, europe]
feeder: [fish, fruit]
players:
  White: {hand: [Northern Goshawk, Rook], food: {rodent: 1}}
  Black: {forest: [European Goldfinch, Black Vulture]}
steps: [play Northern Goshawk in forest]
must: {Northern Goshawk.tucked: 1, White.food: 0}
can: [{European Goldfinch.tucked: 1, Black.food.fish: 1}]
---
title: rodent-cards-extra-bird
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Short-Toed Treecreeper, eggs: 2}], hand: [Northern Goshawk, Rook, Twite]}
  Black: {}
steps: [gain food, skip, skip, discard egg from Short-Toed Treecreeper, play Northern Goshawk in forest]
must: {Northern Goshawk.tucked: 2, White.hand: 0, White.eggs: 0}
---
title: white-predator
sets: [base, europe]
mode: standard
players:
  White: {forest: [Northern Goshawk], bonus: [Falconer]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: flocks-any-colour
sets: [base, europe]
mode: standard
players:
  White: {grassland: [Common Starling], bonus: [Bird Counter]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: falcon-is-predator
sets: [base, europe]
mode: standard
players:
  White: {wetland: [Eleonora's Falcon], bonus: [Falconer]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: swan-flocks
sets: [base, europe]
mode: standard
players:
  White: {wetland: [Mute Swan], bonus: [Bird Counter]}
  Black: {}
steps:
  - expect: {White.score.bonus: 2}
---
title: honey-is-no-colour
sets: [base, europe]
mode: standard
players:
  White:
    forest: [European Honey Buzzard, Goldcrest, Coal Tit, Black Woodpecker]
    wetland: [Greylag Goose, Red Knot]
    bonus: [Photographer]
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
---
title: double-only-birds
sets: [asia, europe]
mode: standard
players:
  White: {wetland: [{bird: Cetti's Warbler, eggs: 1}]}
  Black: {}
steps:
  - expect: {White.goal.birds-wetland: 2, White.goal.eggs-wetland: 1, White.goal.food-cost: 2}
---
title: double-not-at-the-end
mode: standard
sets: [base, europe]
players:
  White: {wetland: [Cetti's Warbler], bonus: [Historian]}
  Black: {}
steps:
  - expect: {White.score.birds: 4, White.score.bonus: 2}
---
title: double-not-in-hand
sets: [asia, europe]
mode: standard
players:
  White: {hand: [Cetti's Warbler]}
  Black: {}
steps:
  - expect: {White.goal.cards-in-hand: 1}
---
title: double-beak
mode: standard
sets: [asia, europe, oceania]
players:
  White: {wetland: [Cetti's Warbler]}
  Black: {}
steps:
  - expect: {White.goal.beak-left: 2, White.goal.beak-right: 0}
---
title: spend-seed-anywhere
sets: [asia, europe]
players:
  White: {forest: [{bird: Coal Tit, cached: {seed: 2}}], grassland: [Thekla's Lark]}
  Black: {}
steps: [lay eggs]
can: [{Coal Tit.cached: 0, White.eggs: 5}]
---
title: spend-seed-not-supply
sets: [asia, europe]
mode: standard
round: 4
goals: [total-birds, birds-forest, birds-wetland, cards-in-hand]
players:
  White: {turns: 0, forest: [{bird: Coal Tit, cached: {seed: 2}}]}
  Black: {turns: 0, forest: [Hawfinch], food: {fish: 1}}
must: {White.goal.food-in-supply: 0, White.score: 4, Black.score: 4, winners: [Black]}
---
title: spend-seed-copied
sets: [asia, europe, oceania]
players:
  White: {forest: [Superb Lyrebird], hand: [Zebra Dove]}
  Black: {forest: [Coal Tit]}
steps:
  - gain food
  - skip
  - skip
  - copy Coal Tit
  - cache seed on Superb Lyrebird
  - lay eggs
  - skip
  - expect: {turn: White, Superb Lyrebird.cached: 1}
  - {refuse: play Zebra Dove in grassland, because: play-food}
---
title: theft-any-die
sets: [asia, europe]
feeder: [fish, fish]
rolls: [seed, fruit, fruit, rodent, rodent]
players:
  White: {forest: [Eurasian Jay]}
  Black: {food: {seed: 1}}
steps: [gain food, skip, steal seed from Black, reroll feeder, take fruit]
must: {Eurasian Jay.cached.seed: 1, Black.food: 1, Black.food.fruit: 1}
---
title: all-dice-once
sets: [asia, europe]
feeder: [invertebrate, invertebrate]
rolls: [invertebrate, invertebrate, invertebrate, fish, seed]
players:
  White: {forest: [Black Woodpecker]}
  Black: {}
steps: [gain food, skip, take invertebrate, {refuse: reroll feeder}, take invertebrate]
must: {White.food: 2, feeder: 5}
---
title: reset-misses
sets: [asia, europe]
feeder: [seed, fruit]
rolls: [fish, fish, rodent, rodent, fruit]
players:
  White: {forest: [Hawfinch]}
  Black: {}
steps: [gain food, skip, use Hawfinch]
must: {White.food: 0, feeder: [fish, fish, rodent, rodent, fruit]}
---
title: reset-five-alike
sets: [asia, europe]
rolls: [fish, fish, fish, fish, fish, seed, fish, fish, rodent, fruit]
players:
  White: {forest: [Great Tit]}
  Black: {}
steps: [gain food, skip, use Great Tit, reroll feeder, take seed]
must: {White.food.seed: 1}
---
title: crossbill-any-die
sets: [asia, europe]
feeder: [fish, fruit, rodent]
players:
  White: {forest: [Parrot Crossbill]}
  Black: {}
steps: [gain food, skip, remove the fish die, gain seed]
must: {White.food: 1, White.food.seed: 1, feeder: [fruit, rodent]}
---
title: robin-from-a-power
sets: [asia, base, europe]
feeder: [fish, rodent, rodent]
players:
  White: {forest: [European Robin, Northern Cardinal]}
  Black: {}
steps: [gain food, take fish, skip, gain fruit, {refuse: gain seed}]
can: [{White.food.fruit: 2}, {White.food.fish: 2}]
---
title: bonus-card-first
sets: [asia, europe]
mode: standard
bonus_deck: [Winter Feeder]
players:
  White: {hand: [Corsican Nuthatch], food: {seed: 2}}
  Black: {}
steps:
  - play Corsican Nuthatch in forest
  - use Corsican Nuthatch
  - expect: {White.bonus: [Winter Feeder], White.food: 0}
  - take fish
---
title: tuck-under-any-bird
sets: [asia, europe]
players:
  White: {forest: [Dunnock, Common Chaffinch], hand: [Rook]}
  Black: {}
steps: [gain food, skip, tuck Rook under Dunnock]
must: {Dunnock.tucked: 1}
---
title: swan-one-card
sets: [asia, europe]
players:
  White: {wetland: [Greylag Goose, Mute Swan], hand: [Rook, Twite]}
  Black: {}
steps: [draw cards, skip, tuck Rook under Greylag Goose, tuck Twite under Mute Swan]
can: [{White.hand: 1}]
cannot: [{White.hand: 2}]
---
title: tray-has-none
sets: [asia, europe]
tray: [Rook, Twite, Goldcrest]
players:
  White: {wetland: [Squacco Heron]}
  Black: {}
steps: [draw cards, skip]
must: {White.hand: 0}
---
title: others-from-the-deck
sets: [asia, europe]
tray: [Rook, Twite, Smew]
players:
  White: {wetland: [Savi's Warbler]}
  Black: {}
steps: [draw cards, skip, use Savi's Warbler, draw Rook, draw from deck, {refuse: draw Twite}, draw from deck]
must: {White.hand: 2, Black.hand: 1}
---
title: aside-not-spent
sets: [asia, europe]
tray: [Rook, Twite, Smew]
players:
  White: {wetland: [Eurasian Coot, Great Crested Grebe]}
  Black: {}
steps: [draw cards, skip, draw Rook, draw Twite, draw Smew]
must: {Eurasian Coot.tucked: 0, White.hand: 1}
---
title: aside-after-discard
sets: [asia, base, europe]
tray: [Rook, Twite, Smew]
players:
  White: {wetland: [American Coot, Black Tern, Great Crested Grebe]}
  Black: {}
steps: [draw cards, skip, draw Rook, draw Twite, draw Smew, tuck Smew under American Coot, skip, keep Rook]
must: {White.hand: [Rook]}
---
title: fewer-than-cubes
sets: [asia, europe]
players:
  White: {wetland: [Greater Flamingo], hand: [Rook, Twite]}
  Black: {turns: 5, used: [cards, cards, cards]}
steps: [draw cards, skip, tuck Rook under Greater Flamingo, skip]
can: [{Greater Flamingo.tucked: 1, White.hand: 2}]
cannot: [{White.hand: 3}]
---
title: flamingo-is-brown
sets: [asia, europe]
players:
  White: {turns: 0, wetland: [Greater Flamingo], hand: [Rook]}
  Black: {turns: 0, used: [cards, cards]}
must: {Greater Flamingo.tucked: 0, round: 2}
---
title: flamingo-automa
sets: [asia, europe]
mode: solo
players:
  White: {wetland: [Greater Flamingo], hand: [Rook]}
  Automa: {automa: {card: A}}
steps: [draw cards, skip]
must: {Greater Flamingo.tucked: 0}
---
title: goldeneye-stars
sets: [asia, europe]
players:
  White: {turns: 0, wetland: [Common Goldeneye, Common Moorhen]}
  Black: {turns: 0}
can: [{Common Goldeneye.eggs: 1}]
cannot: [{Common Goldeneye.eggs: 2}]
---
title: nectar-before-it-spoils
sets: [asia, europe, oceania]
players:
  White: {turns: 0, grassland: [Common Starling], food: {nectar: 2}}
  Black: {turns: 0}
can: [{Common Starling.tucked: 2, White.nectar.grassland: 2}]
---
title: nectar-is-not-its-food
sets: [asia, europe, oceania]
players:
  White: {turns: 0, grassland: [House Sparrow], food: {nectar: 2, seed: 1}}
  Black: {turns: 0}
can: [{House Sparrow.tucked: 1}]
cannot: [{House Sparrow.tucked: 2}]
---
title: bought-bird-white
sets: [asia, europe]
mode: standard
players:
  White: {forest: [{bird: Short-Toed Treecreeper, eggs: 2}], hand: [Corsican Nuthatch], food: {seed: 2}}
  Black: {}
steps: [gain food, skip, skip, discard egg from Short-Toed Treecreeper, play Corsican Nuthatch in forest]
can: [{White.bonus: 1, White.food: 1}]
---
title: bought-bird-pink
mode: standard
sets: [asia, base, europe]
players:
  White: {forest: [{bird: Short-Toed Treecreeper, eggs: 2}], hand: [Hawfinch], food: {seed: 2}}
  Black: {forest: [Eastern Kingbird]}
steps: [gain food, skip, skip, discard egg from Short-Toed Treecreeper, play Hawfinch in forest]
can: [{Black.food.invertebrate: 1}]
---
title: late-bird-white
sets: [asia, europe]
mode: standard
players:
  White: {turns: 0, used: [play, food, eggs, cards], grassland: [Yellowhammer], hand: [Corsican Nuthatch], food: {seed: 2}}
  Black: {turns: 0}
steps: [play Corsican Nuthatch in forest]
can: [{White.bonus: 1, White.food: 1}]
---
title: late-bird-teal
sets: [asia, europe]
mode: standard
rolls: [invertebrate, invertebrate, fish, fish, seed]
players:
  White:
    turns: 0
    used: [play, food, eggs, cards]
    grassland: [Yellowhammer, Common Swift]
    hand: [European Honey Buzzard]
    food: {invertebrate: 2}
  Black: {turns: 0}
steps: [use Yellowhammer, play European Honey Buzzard in forest]
can: [{Common Swift.tucked: 2}]
---
title: bunting-before-refill
sets: [asia, europe]
tray: [Smew, Twite, Brambling]
players:
  White: {wetland: [Eurasian Coot]}
  Black: {grassland: [Snow Bunting], hand: [Rook]}
steps:
  - draw cards
  - draw Smew
  - tuck Smew under Eurasian Coot
  - tuck Rook under Snow Bunting
  - expect: {tray: [null, Twite, Brambling]}
  - draw Twite
---
title: tuck-in-own-turn
sets: [asia, europe]
players:
  White: {forest: [European Goldfinch, Great Hornbill]}
  Black: {forest: [Smew], hand: [Rook]}
steps: [gain food, skip]
can: [{Smew.tucked: 1}]
must: {European Goldfinch.tucked: 0}
---
title: no-power-is-white
sets: [base, europe]
mode: standard
players:
  White: {forest: [Hooded Warbler, Hawfinch], wetland: [Trumpeter Swan, Red Knot, Mute Swan], bonus: [Ethologist]}
  Black: {}
steps:
  - expect: {White.score.bonus: 4}
---
title: any-tucked-card
sets: [asia, europe]
players:
  White:
    forest: [{bird: Hawfinch, tucked: 1}, {bird: Goldcrest, tucked: 1}, {bird: Great Tit, tucked: 1}, {bird: Dunnock, tucked: 1}]
    bonus: [Citizen Scientist]
  Black: {}
steps:
  - expect: {White.score.bonus: 3}
