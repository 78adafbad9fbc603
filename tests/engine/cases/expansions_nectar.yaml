# Nectar, the Oceania mat and dice, and spendable caches. ../test_cases.py explains the keys.

- title: It caches a seed from the general supply
  birds: [Coal Tit, Eurasian Nuthatch]
  sets: [asia, europe]
  white: {food: {seed: 1}}
  watch: [THIS.cached.seed]
  outcomes: [0-1]

- title: Its seeds pay for a bird, in place of the supply's or beside them, and its fish don't
  birds: [Coal Tit, Eurasian Nuthatch]
  mode: standard
  sets: [asia, europe]
  white: {forest: [{bird: THIS, cached: {seed: 2, fish: 2}}], food: {seed: 1}, hand: [Twite]}
  steps: [play Twite in grassland, pay seed + seed]
  watch: [THIS.cached.seed, White.food.seed, THIS.cached.fish]
  outcomes: [1 0 2, 0 1 2]

- title: Its seeds pay for a row's trade
  birds: [Coal Tit, Eurasian Nuthatch]
  sets: [asia, europe]
  white: {forest: [{bird: THIS, cached: {seed: 2}}], grassland: [Indian Peafowl]}
  steps: [lay eggs]
  watch: [THIS.cached.seed, White.eggs]
  outcomes: [2 0-2, 1 0-3]

- title: Everyone may take a nectar
  birds: [Silvereye]
  sets: [asia, oceania]
  watch: [White.food.nectar, Black.food.nectar]
  outcomes: [0-1 0-1]

- title: Everyone may take a nectar, and its owner a seed too
  birds: [Eastern Rosella]
  sets: [asia, oceania]
  watch: [White.food.nectar, Black.food.nectar, White.food.seed]
  outcomes: [0-1 0-1 0-1]

- title: A nectar from either kind of die, and no seed or fruit
  birds: [New Holland Honeyeater]
  sets: [asia, oceania]
  feeder: [seed/nectar, fruit/nectar, fish]
  watch: [White.food.nectar, feeder.seed/nectar, feeder.fruit/nectar]
  outcomes: [0 1 1, 1 0 1, 1 1 0]

- title: No nectar in the feeder gives nothing
  birds: [New Holland Honeyeater]
  sets: [asia, oceania]
  feeder: [invertebrate/seed, fish]
  watch: [White.food, feeder]
  outcomes: [0 2]

- title: Dice that are alike may be rolled first
  birds: [New Holland Honeyeater]
  sets: [asia, oceania]
  feeder: [fish, fish]
  rolls: [fruit/nectar, fish, fish, rodent, rodent]
  watch: [White.food.nectar, feeder]
  outcomes: [0 2, 0 5, 1 4]

- title: A nectar, spent in the forest, buys two dice
  birds: [Rainbow Lorikeet]
  sets: [asia, oceania]
  white: {food: {nectar: 2, seed: 1}}
  feeder: [fish, fish, rodent, rodent]
  watch: [White.food.nectar, White.spent nectar.forest row, White.food.fish, White.food.rodent]
  outcomes: [2 0 0 0, 1 1 0-1 0-1, 1 1 2 0, 1 1 0 2]

- title: An invertebrate buys a nectar, and a nectar doesn't
  birds: [Rufous-Banded Honeyeater]
  sets: [asia, oceania]
  white: {food: {invertebrate: 2, nectar: 1}}
  watch: [White.food.invertebrate, White.food.nectar]
  outcomes: [2 1, 1 1-2]

- title: One nectar if another player gains any
  birds: [Spangled Drongo]
  sets: [asia, oceania]
  white: {forest: [Smew, Small Minivet]}
  black: {forest: [THIS]}
  feeder: [fruit/nectar, fruit/nectar, fish, rodent]
  steps: [gain food, take nectar, take nectar]
  watch: [Black.food.nectar]
  ignore: White
  outcomes: [0-1]

- title: Nothing if they take the die's other food
  birds: [Spangled Drongo]
  sets: [asia, oceania]
  black: {forest: [THIS]}
  white: {hand: [Rook]}
  feeder: [fruit/nectar, fish, rodent]
  steps: [gain food, take fruit]
  watch: [Black.food]
  ignore: White
  outcomes: [0]

- title: Nectar from a power's trade counts
  birds: [Spangled Drongo]
  sets: [asia, base, oceania]
  white: {wetland: [Green Heron], food: {fish: 1}}
  black: {forest: [THIS]}
  steps: [draw cards, skip, skip, discard fish]
  watch: [White.food.nectar, Black.food.nectar]
  ignore: White
  outcomes: [0 0, 1 0-1]

- title: The empty Oceania forest gives a die, and another for a card
  sets: [asia, oceania]
  white: {hand: [Rook, Twite], food: {fish: 1}}
  feeder: [rodent, rodent, rodent, invertebrate]
  steps: [gain food]
  watch: [White.food, White.hand]
  outcomes: [1-2 2, 1-3 1]

- title: The Oceania forest's second column sells a new feeder, before the dice are taken
  sets: [asia, oceania]
  white: {forest: [Smew], food: {nectar: 1}, hand: [Rook]}
  feeder: [fish, invertebrate, invertebrate]
  rolls: [rodent, rodent, fish, fish, fish]
  steps: [gain food, discard nectar]
  watch: [White.food.rodent, White.food.fish, White.spent nectar.forest row]
  outcomes: [0-1 0-1 1, 2 0 1, 0 2 1]

- title: The Oceania grassland's fourth column has two trades, each for a card or any food
  sets: [asia, oceania]
  white: {grassland: [Desert Finch, Trumpeter Finch, Eurasian Hoopoe], hand: [Rook], food: {nectar: 2}}
  steps: [lay eggs]
  watch: [White.eggs, White.hand, White.food.nectar, White.spent nectar.grassland row]
  outcomes: [0-2 1 2 0, 0-3 0 2 0, 0-3 1 1 1, 0-4 0 1 1, 0-4 1 0 2]

- title: The Oceania wetland's trade takes an egg or a nectar, and no seed
  sets: [asia, oceania]
  white: {forest: [{bird: Smew, eggs: 1}], food: {seed: 1, nectar: 1}}
  steps: [draw cards]
  watch: [White.hand, White.eggs, White.food.nectar, White.spent nectar.wetland row]
  outcomes: [0-1 1 1 0, 0-2 0 1 0, 0-2 1 0 1]

- title: Nectar pays for any food of a bird, is never one of a pair, and is spent in the bird's row
  mode: standard
  sets: [asia, oceania]
  white: {hand: [Twite], food: {seed: 1, fish: 2, nectar: 2}}
  steps: [play Twite in grassland]
  watch: [White.food.seed, White.food.fish, White.food.nectar, White.spent nectar.grassland row]
  outcomes: [0 2 1 1, 1 2 0 2, 0 0 2 0, 1 0 1 1, 0 1 1 1]

- title: A copy of its power spends the nectar in the forest, wherever the copier is
  birds: [Rainbow Lorikeet]
  sets: [asia, oceania]
  white: {grassland: [Tūī], food: {nectar: 1}}
  black: {forest: [THIS]}
  feeder: [fish, fish, rodent]
  steps: [lay eggs, skip, copy THIS, discard nectar]
  watch: [White.spent nectar.forest row, White.spent nectar.grassland row, White.food]
  outcomes: [1 0 0-2]

- title: After a reroll it has to take the seeds
  birds: [Emu]
  sets: [asia, oceania]
  white: {grassland: [THIS]}
  feeder: [fish]
  rolls: [seed/nectar, seed/nectar, fish, fish, rodent]
  steps: [lay eggs, skip, reroll feeder]
  watch: [White.food.seed, Black.food.seed]
  outcomes: [1 1]
